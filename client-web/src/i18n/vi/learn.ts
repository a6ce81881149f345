import type { Messages } from "../en";

export const learn: Messages["learn"] = {
  title: "Cách chơi Omok",
  lead: "Hai người lần lượt đặt quân. Năm quân liền hàng là thắng, nhưng một cặp bị kẹp có thể bị ăn.",
  five: {
    title: "Xếp năm quân liền hàng",
    text: "Có từ năm quân liền nhau trên một hàng ngang, dọc hoặc chéo là thắng ngay. Quân đầu tiên của Đen được đặt sẵn ở tâm, nên Trắng là bên chọn nước trước.",
    caption: "Đen thắng trên đường chéo.",
  },
  dead: {
    title: "Cặp bị kẹp là cặp chết",
    text: "Đúng hai quân nằm liền nhau, hai đầu đều có quân đối phương, là một cặp chết và sẽ được khoanh lại. Một quân hay ba quân thì không bao giờ chết, và mép bàn không kẹp được quân.",
    caption: "Cặp hai quân đã chết. Ba quân thì an toàn.",
  },
  remove: {
    title: "Ăn, hoặc để đó",
    text: "Trong lượt của mình, bạn có thể ăn bất kỳ cặp chết nào của đối thủ, trước hoặc sau khi đặt quân. Cả hai quân rời bàn và hai điểm đó trống ngay. Khi chưa bị ăn, chúng vẫn chiếm chỗ. Chỉ ăn quân thôi thì không thắng được.",
    caption: "Đen đã ăn cặp đó rồi đi vào chỗ vừa trống.",
  },
  step: {
    title: "Coi chừng tự vào bẫy",
    text: "Chỉ thế cờ là quyết định. Nếu bạn tự tạo một cặp giữa hai quân đối phương, cặp đó cũng chết. Nó sống lại khi một trong hai quân kẹp bị ăn.",
    caption: "Trắng vừa tự đi vào bẫy.",
  },
  choose: {
    title: "Một quân, hai cặp",
    text: "Một quân có thể thuộc nhiều cặp chết. Bạn chọn ăn một cặp, và cặp kia không còn nữa. Chừng nào còn trên bàn, quân chết vẫn được tính vào hàng năm quân.",
    caption: "Đen ăn được một trong hai cặp, không phải cả hai.",
  },
  turnTitle: "Một lượt đi, từng bước",
  turnSteps: ["Ăn các cặp chết, nếu muốn.", "Đặt một quân.", "Ăn thêm cặp chết, nếu muốn.", "Bấm Xong."],
  turnNote:
    "Bạn có thể bỏ lượt thay vì đặt quân. Ván cờ hòa khi có hai lần bỏ lượt liên tiếp, hoặc khi bàn kín mà không còn cặp chết. Bật Tự bấm Xong để khỏi phải bấm khi không có gì để ăn.",
  nextTitle: "Ván tiếp theo",
  next: "Đấu lại cho người thua cầm Đen, và đổi màu nếu ván trước hòa. Ván mới giữ nguyên màu quân, còn Đổi màu thì hai bên đổi cho nhau. Người kia cần đồng ý, và tỉ số được cộng dồn qua các ván.",
};
