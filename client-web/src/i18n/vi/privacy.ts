import type { Messages } from "../en";

export const privacy: Messages["privacy"] = {
  lead: "Trang này không có tài khoản, cookie, trình theo dõi hay quảng cáo, và không tải gì từ bên thứ ba. Trang không lưu địa chỉ mạng của bạn.",
  serverless: {
    lead: "Trang này chỉ gồm các tệp tĩnh: ván cờ của bạn không rời thiết bị này trừ khi bạn xuất chúng. Trang không có tài khoản, cookie, trình theo dõi hay quảng cáo, và không tải gì từ bên khác. Nơi phục vụ các tệp có thể ghi nhật ký các lượt tải.",
    browserLead:
      "Những thứ này còn đó cho đến khi bạn xóa dữ liệu của trang. Việc đó xóa cả các ván đã lưu, nên hãy xuất chúng trước.",
  },

  serverTitle: "Trên máy chủ",
  serverLead:
    "Các mã bí mật giữ chỗ và ván cờ của bạn chỉ được lưu dưới dạng mã băm, không thể suy ngược ra được.",
  rooms: {
    name: "Phòng",
    holds:
      "Thiết lập của ván, mọi nước đi và đề nghị kèm thời điểm, tên người chơi, và 100 tin nhắn gần nhất của mỗi kênh trò chuyện. Tin nhắn của người xem có tên họ đã nhập và một dấu nhận biết khác nhau ở mỗi phòng; dấu này được giữ lại nếu họ bị tắt quyền nhắn tin. Mã băm của lời mời, của khóa giữ chỗ và của mã bí mật của từng trình duyệt đã chơi hoặc làm chủ phòng.",
  },
  roomsKept: {
    days: (days) =>
      `Bị xóa khi phòng không có hoạt động nào trong ${days} ngày, trừ khi còn người trong phòng hoặc đồng hồ đang chạy. Khi đó, ván dang dở từ 3 nước trở lên được chuyển vào Ván của tôi của người chơi.`,
    forEver: "Được giữ cho đến khi người quản trị xóa phòng.",
    unknown: "Được giữ trong thời hạn do người quản trị chọn.",
  },
  server: {
    played: {
      name: "Ván đã kết thúc",
      holds:
        "Các nước đi kèm thời gian, kết quả, ngày chơi, tên người chơi và phòng đã chơi. Không có tin nhắn.",
      kept: "Được giữ, kể cả khi phòng đã bị xóa, cho đến khi mọi người có ván đó trong Ván của tôi đều xóa nó. Mã phòng và mã băm của các khóa giữ chỗ vẫn được giữ.",
    },
    own: {
      name: "Ván đã nhập và bài nghiên cứu",
      holds:
        "Các ván đọc được từ tệp của bạn, cùng tên, lời bình và các thông tin khác, và những chỉnh sửa của bạn. Tên tệp có thể trở thành tiêu đề của ván.",
      kept: "Được giữ cho đến khi chủ của chúng xóa. Bài nghiên cứu là bản sao nên vẫn còn khi ván gốc bị xóa.",
    },
    live: {
      name: "Bàn cờ trực tiếp",
      holds:
        "Ván cờ trên bàn trực tiếp, cùng tên và lời bình, giao diện của chủ bàn và lần cuối chủ bàn có mặt. Phiếu bình chọn chỉ nằm trong bộ nhớ, theo mã băm của mã bí mật của người bỏ phiếu, và không ai biết ai đã chọn gì.",
      kept: "Được giữ cho đến khi chủ bàn xóa, hoặc vắng mặt lâu bằng thời gian giữ một phòng không hoạt động. Phiếu bị xóa khi bình chọn đóng.",
    },
    shelf: {
      name: "Ván của tôi",
      holds:
        "Những ván nào là của bạn, tên và nhóm bạn đặt cho chúng, ván nào bạn đã ẩn hoặc công khai. Mã băm của mã bí mật các trình duyệt của bạn và của liên kết riêng.",
      kept: "Thông tin về một ván mất đi khi bạn xóa ván đó. Các mã băm vẫn được giữ.",
    },
    peers: {
      name: "Ván ngang hàng và cuộc gọi",
      holds:
        "Không lưu gì cả. Để giới thiệu hai người chơi, máy chủ giữ mã của họ và mã băm của các khoá trong bộ nhớ. Nếu hai trình duyệt không tới được nhau, nước đi và tin nhắn sẽ đi qua máy chủ. Cuộc gọi thì không, nhưng có thể đi qua trạm chuyển tiếp của chủ trang ở dạng mã hoá, và trạm đó có thể ghi lại địa chỉ.",
      kept: "Bị quên đi một giờ sau khi cả hai rời đi.",
    },
    address: {
      name: "Địa chỉ mạng của bạn",
      holds:
        "Chỉ nằm trong bộ nhớ, để tính số yêu cầu của bạn theo các giới hạn. Không được ghi vào tệp hay nhật ký nào. Proxy hoặc nhà cung cấp dịch vụ đứng trước máy chủ có thể có nhật ký riêng.",
      kept: "Bị xóa khi không còn tính vào giới hạn nào: thường là vài phút sau khi bạn rời đi, lâu nhất khoảng một ngày.",
    },
    log: {
      name: "Nhật ký",
      holds:
        "Những việc máy chủ đã làm và các lỗi xảy ra, không có địa chỉ, tên, tin nhắn, mã bí mật hay liên kết đến phòng.",
      kept: "Được giữ trong thời hạn do người quản trị chọn.",
    },
    backups: {
      name: "Bản sao lưu",
      holds:
        "Bản sao của các phòng và ván cờ nêu trên, do người quản trị tạo hoặc được tạo trước khi nâng cấp. Những gì bị xóa sau đó vẫn còn trong các bản này, và dấu vết có thể còn trong tệp của máy chủ cho đến khi bị ghi đè.",
      kept: "Được giữ cho đến khi người quản trị xóa, hoặc các lần nâng cấp sau thay thế.",
    },
  },

  browserTitle: "Trong trình duyệt này",
  browserLead:
    "Những mục sau nằm trong bộ nhớ của trình duyệt cho đến khi bạn xóa dữ liệu của trang. Khi đó các ván lưu ở đây bị xóa, và bạn mất chỗ chơi cùng Ván của tôi nếu không giữ liên kết riêng.",
  browser: {
    device: {
      name: "Mã bí mật của trình duyệt",
      holds:
        "Một mã ngẫu nhiên gắn trình duyệt này với chỗ chơi và các ván của bạn. Mã được tạo khi bạn chơi, nhắn tin, bình chọn hoặc lưu gì đó lần đầu.",
    },
    rooms: {
      name: "Chỗ của bạn",
      holds: "Với mỗi phòng: khóa giữ chỗ của bạn, các lời mời, và câu trả lời của bạn khi được mời.",
    },
    peers: {
      name: "Ván ngang hàng",
      holds:
        "Với mỗi mã trong 20 mã gần nhất: khoá của bạn, ván cờ, tên hai người và tin nhắn. Ván đã xong được đưa vào các ván đã lưu, và chỉ lên máy chủ nếu một trong hai người tải lên.",
    },
    saved: {
      name: "Ván đã lưu và khóa ký của bạn",
      holds:
        "Các ván trên bàn cờ nghiên cứu và ván chơi trên một thiết bị, cùng tên, nhóm và lời bình. Không ván nào được gửi lên máy chủ, trừ khi bạn phát trực tiếp hoặc mở phòng từ ván đó. Khóa được tạo khi bạn mở Xuất hoặc Khóa lần đầu. Phần công khai của khóa nằm trong mọi tệp bạn ký, nên người khác có thể biết các tệp đó cùng một nguồn.",
    },
    trusted: {
      name: "Khóa tin cậy",
      holds: "Các khóa công khai mà bạn chọn tin, và tên bạn đặt cho chúng.",
    },
    chat: {
      name: "Trò chuyện",
      holds: "Với mỗi phòng: bạn đã đọc đến đâu, dấu nhận biết của bạn khi xem, và tin nhắn chưa gửi.",
    },
    lists: {
      name: "Nơi bạn đã xem",
      holds: "Các ván bạn đã ẩn khỏi trang chủ, và phòng gần nhất bạn rời đi để xem lại ván.",
    },
    choices: {
      name: "Lựa chọn của bạn",
      holds:
        "Tên, ngôn ngữ, cài đặt, và lựa chọn gần nhất của bạn khi tạo ván, xem ván, xuất tệp và chọn thiết bị gọi.",
    },
    live: {
      name: "Bàn cờ trực tiếp của bạn",
      holds:
        "Liên kết của bàn, việc bạn có đang phát hay không, các lựa chọn của bạn, và bản sao gần nhất của ván cờ mà máy chủ đã có.",
    },
    password: {
      name: "Mật khẩu của trang",
      holds: "Đúng như bạn đã nhập, nếu trang này yêu cầu mật khẩu để tạo ván hoặc công khai.",
    },
    app: {
      name: "Ứng dụng",
      holds:
        "Bản sao các tệp của chính trang này, để mở được khi không có mạng, và việc bạn đã tắt gợi ý cài đặt hay chưa. Bản sao không chứa gì về bạn.",
    },
  },

  seenTitle: "Ai xem được",
  seen: {
    public: {
      name: "Mọi người",
      holds: "Phòng công khai, các ván và bài nghiên cứu trong kho công khai, cùng những tên có trong đó.",
    },
    link: {
      name: "Người có liên kết",
      holds:
        "Phòng không công khai cùng các ván của phòng, và bài nghiên cứu được chia sẻ bằng liên kết. Ứng dụng nhắn tin được dán liên kết sẽ lấy tên người chơi và bàn cờ để hiện bản xem trước.",
    },
    players: {
      name: "Người chơi",
      holds:
        "Kênh trò chuyện riêng của họ, và phòng riêng tư; người tạo phòng và người có lời mời cũng mở được phòng đó. Ván đã nhập chỉ mình bạn thấy cho đến khi bạn công khai.",
    },
    peer: {
      name: "Người chơi ngang hàng hoặc người bạn gọi",
      holds:
        "Địa chỉ mạng của bạn, kể từ lúc bạn mở liên kết ngang hàng của họ hay họ mở của bạn, hoặc khi cả hai đồng ý gọi.",
    },
    host: { name: "Người quản trị trang", holds: "Mọi thứ trên máy chủ, kể cả ván riêng tư và tin nhắn." },
  },

  contact: "Liên hệ:",
  removalTitle: "Gỡ bỏ dữ liệu",
  removal:
    "Bạn có thể đổi tên mình trong phòng, và xuất, xóa hoặc thôi công khai các ván trong Ván của tôi. Để gỡ một phòng, một cái tên hoặc bản ván cờ của người khác, hãy liên hệ người quản trị trang này.",
};
