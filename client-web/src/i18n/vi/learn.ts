import type { Messages } from "../en";

export const learn: Messages["learn"] = {
  title: "Cách chơi",
  contents: "Mục lục",
  five: {
    title: "Xếp năm quân liền hàng",
    text: "Có từ năm quân liền nhau trên một hàng ngang, dọc hoặc chéo là thắng ngay. Quân đầu tiên của Đen được đặt sẵn ở tâm, nên Trắng là bên chọn nước trước.",
  },
  dead: {
    title: "Cặp bị kẹp là cặp chết",
    text: "Đúng hai quân nằm liền nhau, hai đầu đều có quân đối phương, là một cặp chết và sẽ được khoanh lại. Một quân hay ba quân thì không bao giờ chết, và mép bàn không kẹp được quân.",
  },
  remove: {
    title: "Ăn, hoặc để đó",
    text: "Trong lượt của mình, bạn có thể ăn bất kỳ cặp chết nào của đối thủ, trước hoặc sau khi đặt quân. Cả hai quân rời bàn và hai điểm đó trống ngay. Khi chưa bị ăn, chúng vẫn chiếm chỗ. Chỉ ăn quân thôi thì không thắng được.",
  },
  step: {
    title: "Coi chừng tự vào bẫy",
    text: "Chỉ thế cờ là quyết định. Nếu bạn tự tạo một cặp giữa hai quân đối phương, cặp đó cũng chết. Nó sống lại khi một trong hai quân kẹp bị ăn.",
  },
  choose: {
    title: "Một quân, hai cặp",
    text: "Một quân có thể thuộc nhiều cặp chết. Bạn chọn ăn một cặp, và cặp kia không còn nữa. Chừng nào còn trên bàn, quân chết vẫn được tính vào hàng năm quân.",
  },
  turnTitle: "Một lượt đi, từng bước",
  turnSteps: ["Ăn các cặp chết, nếu muốn.", "Đặt một quân.", "Ăn thêm cặp chết, nếu muốn.", "Bấm Xong."],
  turnNote:
    "Bạn có thể bỏ lượt thay vì đặt quân. Ván cờ hòa khi có hai lần bỏ lượt liên tiếp, hoặc khi bàn kín mà không còn cặp chết. Bật Tự bấm Xong để khỏi phải bấm khi không có gì để ăn.",
  nextTitle: "Ván tiếp theo",
  next: "Đấu lại cho người thua cầm Đen, và đổi màu nếu ván trước hòa. Ván mới giữ nguyên màu quân, còn Đổi màu thì hai bên đổi cho nhau. Người kia cần đồng ý, và tỉ số được cộng dồn qua các ván.",
  goTitle: "Vây, ăn, đếm",
  goSteps: [
    "Lần lượt đặt một quân vào điểm trống. Hai điểm kề nhau khi có đường nối, và các quân kề nhau của một bên là một đám.",
    "Đám quân có mọi điểm kề đều là quân địch thì bị ăn. Bạn không được tự vây đám của mình, hay lặp lại một thế cờ trước.",
    "Ván dừng khi tất cả bỏ lượt, đồng ý đình chiến, hoặc một bên đi quân cuối. Khi đó các bạn đánh dấu quân chết và đồng ý.",
    "Các điểm trống chỉ giáp quân của bạn là đất của bạn. Mỗi điểm đất, mỗi tù binh và mỗi quân của bạn, dù đã đi hay chưa, đều được một điểm.",
  ],
  chapters: {
    omok: {
      title: "Cờ Omok",
      lead: "Hai người lần lượt đặt quân. Năm quân liền hàng là thắng, nhưng một cặp bị kẹp có thể bị ăn.",
    },
    windows: {
      title: "Thời gian ăn quân",
      lead: "Thời gian ăn quân là khoảng bạn còn được ăn các cặp chết sau khi đã đặt quân. Nó được chọn khi thiết lập ván cờ.",
    },
    fiveInARow: {
      title: "Cờ caro",
      lead: "Ba loại cờ không ăn quân và không cần bấm Xong. Đen đi đầu ở bất kỳ đâu. Bạn có thể bỏ lượt; hai lần bỏ lượt liên tiếp hoặc bàn kín là hòa.",
    },
    boards: {
      title: "Tường, cổng và hình xuyến",
      lead: "Bàn nào từ 5×5 đến 26×26 cũng xây thêm được. Cả hàng năm quân lẫn cặp chết đều đi theo các hàng đã bị bẻ. Renju chỉ cho phép tường.",
    },
    go: {
      title: "Cờ vây trên mọi bề mặt",
      lead: "Cuộc chiến giành bề mặt một hành tinh nhỏ, một bàn phẳng, một chiếc vòng hay hình dạng của riêng bạn.",
    },
    clocks: {
      title: "Đồng hồ",
      lead: "Đồng hồ của bạn chạy khi đến lượt bạn, và hết giờ là thua. Máy chủ giữ giờ và bù lại độ trễ mạng trong một giới hạn.",
    },
  },
  immediate: {
    title: "Lối chơi cổ điển",
    text: "Với kiểu tức thì, không ai phải chọn. Sau mỗi quân chưa thắng, mọi cặp chết rời bàn ngay, bất kể màu nào: kể cả cặp của bạn, nếu bạn tự vào bẫy.",
  },
  freestyle: {
    title: "Caro tự do",
    text: "Từ năm quân liền hàng là thắng, cho cả hai bên.",
  },
  standard: {
    title: "Caro chuẩn",
    text: "Phải đúng năm quân mới thắng. Bạn được xếp sáu quân trở lên, nhưng không có tác dụng.",
  },
  renju: {
    title: "Cờ Renju",
    text: "Đen cần đúng năm quân, còn Trắng thắng với năm quân trở lên. Đen không được dùng một quân để tạo hai hàng ba mở, hai hàng bốn, hoặc sáu quân trở lên, trừ khi quân đó đồng thời tạo hàng năm. Hàng ba chỉ được tính nếu Đen có thể biến nó thành hàng bốn mở hai đầu một cách hợp lệ. Bàn cờ đánh dấu mọi điểm cấm, và nước đi vào đó bị từ chối chứ không làm bạn thua.",
  },
  swap2: {
    title: "Khai cuộc Swap2",
    text: "Đi trước là lợi thế lớn, và Swap2 cân bằng lại điều đó. Người thứ nhất đặt hai quân đen và một quân trắng. Người thứ hai cầm Đen, cầm Trắng, hoặc đặt thêm một quân trắng và một quân đen rồi để người thứ nhất chọn. Ai cầm Trắng sẽ đi tiếp.",
  },
  wall: {
    title: "Tường",
    text: "Tường không chứa quân. Nó chặn đứt hàng như mép bàn, và cũng như mép bàn, nó không kẹp được quân.",
  },
  portal: {
    title: "Cổng",
    text: "Cổng đi theo cặp, cùng màu và cùng số. Hàng đi vào cổng này sẽ đi tiếp từ cổng kia theo đúng hướng cũ: ngang, dọc hoặc chéo. Cổng không chứa quân và không chiếm chỗ trong hàng.",
  },
  torus: {
    title: "Hình xuyến",
    text: "Mỗi mép nối với mép đối diện. Hàng đi ra qua đường nét đứt sẽ trở vào ở phía bên kia, kể cả đường chéo. Nếu một hàng khép thành vòng, không quân nào được tính hai lần.",
  },
  captions: {
    five: "Đen thắng trên đường chéo.",
    dead: "Cặp hai quân đã chết. Ba quân thì an toàn.",
    remove: "Đen đã ăn cặp đó rồi đi vào chỗ vừa trống.",
    step: "Trắng vừa tự đi vào bẫy.",
    choose: "Đen ăn được một trong hai cặp, không phải cả hai.",
    immediate: "Quân của Đen kẹp một cặp, và cặp đó đã rời bàn.",
    freestyle: "Sáu quân liền hàng: Đen thắng.",
    standard: "Vẫn sáu quân đó: ván cờ tiếp tục.",
    twoThrees: "Hai hàng ba mở.",
    twoFours: "Hai hàng bốn.",
    overline: "Sáu quân liền hàng.",
    swapThree: "Người thứ hai chọn màu, hoặc đặt thêm hai quân.",
    swapFive: "Đã thêm hai quân, nên người thứ nhất chọn.",
    wall: "Hàng của Đen bị cắt đôi, còn cặp của Trắng an toàn.",
    portalWin: "Ba quân cộng hai quân thành năm.",
    portalPair: "Cặp của Trắng bị kẹp qua cổng.",
    torusRow: "Năm quân qua đường nối.",
    torusDiagonal: "Năm quân trên đường chéo.",
  },
  timeline: {
    yours: "Lượt của bạn",
    theirs: "Lượt đối thủ",
    mayRemove: "Bạn được ăn quân",
    stone: "Đặt quân",
    done: "Xong",
    timed: "Hết giờ",
    open: "Đối thủ đi",
    immediate: "Cặp chết tự rời bàn",
  },
  clockSteps: {
    start: "Đầu lượt",
    thought: (time) => `Sau ${time} suy nghĩ`,
    next: "Lượt tiếp theo",
  },
};
