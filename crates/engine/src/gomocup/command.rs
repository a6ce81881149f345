use std::str::FromStr;

/// A column and a row from the top left, or `-1,-1` for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub i32, pub i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start(u32),
    Restart,
    Begin,
    Turn(Spot),
    Play(Spot),
    TakeBack(Spot),
    /// Lines follow until `DONE`.
    Listing(Listing),
    Info(String, String),
    Best(u8),
    OwnDistance(u8),
    ReplyDistance(u8),
    ShowForbidden,
    ShowInfo,
    ClearHash,
    About,
    Stop,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Board,
    /// It asks for no move.
    QuietBoard,
    Swap2,
}

/// What is said in place of an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Complaint {
    #[error("UNKNOWN {0:?} is no command of this engine")]
    Unknown(String),
    #[error("ERROR {0}")]
    Error(String),
}

pub fn error(cause: impl ToString) -> Complaint {
    Complaint::Error(cause.to_string())
}

/// So many numbers, with commas or spaces between them.
pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N], Complaint> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let read: Option<Vec<T>> = words.map(|word| word.parse().ok()).collect();
    let wanted = if N == 1 { "a number in range".into() } else { format!("{N} numbers") };
    read.and_then(|read| read.try_into().ok())
        .ok_or_else(|| error(format!("{text:?} is not {wanted}")))
}

impl Spot {
    pub const PASS: Spot = Spot(-1, -1);
}

impl FromStr for Spot {
    type Err = Complaint;

    fn from_str(text: &str) -> Result<Spot, Complaint> {
        numbers(text).map(|[x, y]| Spot(x, y))
    }
}

impl FromStr for Command {
    type Err = Complaint;

    fn from_str(line: &str) -> Result<Command, Complaint> {
        let (word, rest) = first_word(line);
        let number = || numbers(rest).map(|[number]: [u8; 1]| number);
        Ok(match word.to_ascii_uppercase().as_str() {
            "START" => Command::Start(numbers::<_, 1>(rest)?[0]),
            "RECTSTART" => match numbers(rest)? {
                [width, height] if width == height => Command::Start(width),
                _ => return Err(error("only square boards are played")),
            },
            "RESTART" => Command::Restart,
            "BEGIN" => Command::Begin,
            "TURN" => Command::Turn(rest.parse()?),
            "PLAY" => Command::Play(rest.parse()?),
            "TAKEBACK" => Command::TakeBack(rest.parse()?),
            "BOARD" => Command::Listing(Listing::Board),
            "YXBOARD" => Command::Listing(Listing::QuietBoard),
            "SWAP2BOARD" => Command::Listing(Listing::Swap2),
            "INFO" => {
                let (key, value) = first_word(rest);
                Command::Info(key.to_ascii_lowercase(), value.into())
            }
            "YXNBEST" => Command::Best(number()?),
            "YXPLAYSELF" => Command::OwnDistance(number()?),
            "YXOPPDIST" => Command::ReplyDistance(number()?),
            "YXSHOWFORBID" => Command::ShowForbidden,
            "YXSHOWINFO" => Command::ShowInfo,
            "YXHASHCLEAR" => Command::ClearHash,
            "ABOUT" => Command::About,
            "STOP" | "YXSTOP" => Command::Stop,
            "END" => Command::End,
            _ => return Err(Complaint::Unknown(word.into())),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word, rest.trim())
}
