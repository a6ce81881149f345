//! GNU Go as a child process, over the Go Text Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tengen_rules::{Action, Point, Setup, Side};

use crate::Fallible;

const COLUMNS: &str = "ABCDEFGHJKLMNOPQRST";

pub struct GnuGo {
    child: Child,
    answers: BufReader<ChildStdout>,
    size: u16,
}

impl GnuGo {
    pub fn start(setup: &Setup, level: u8, seed: u32) -> Fallible<GnuGo> {
        let go = setup.go().filter(|go| go.is_classic());
        let (go, grid) = go.zip(setup.grid()).ok_or("GNU Go plays only ordinary Go.")?;
        let mut child = Command::new(std::env::var_os("GNUGO").unwrap_or("gnugo".into()))
            .args(["--mode", "gtp", "--chinese-rules", "--positional-superko", "--never-resign"])
            .args(["--level", &level.to_string(), "--seed", &(seed % 100_000 + 1).to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("GNU Go did not start, by GNUGO or the PATH: {error}"))?;
        let answers = BufReader::new(child.stdout.take().ok_or("GNU Go has no output.")?);
        let mut gnugo = GnuGo { child, answers, size: grid.size as u16 };
        gnugo.ask(&format!("boardsize {}", grid.size))?;
        gnugo.ask(&format!("komi {}", go.komi))?;
        Ok(gnugo)
    }

    pub fn choose(&mut self, side: Side) -> Fallible<Action> {
        match self.ask(&format!("genmove {}", side.name()))?.as_str() {
            "PASS" => Ok(Action::Pass),
            name => self.point(name).map(Action::Place),
        }
    }

    pub fn hear(&mut self, side: Side, action: Action) -> Fallible<()> {
        let name = match action {
            Action::Place(Point(at)) => {
                let column = char::from(COLUMNS.as_bytes()[usize::from(at % self.size)]);
                format!("{column}{}", self.size - at / self.size)
            }
            _ => "PASS".into(),
        };
        self.ask(&format!("play {} {name}", side.name())).map(drop)
    }

    pub fn dead_groups(&mut self) -> Fallible<Vec<Point>> {
        self.ask("final_status_list dead")?.split_whitespace().map(|it| self.point(it)).collect()
    }

    fn point(&self, name: &str) -> Fallible<Point> {
        let (column, row) = name.split_at_checked(1).ok_or("GNU Go named no point.")?;
        let column = COLUMNS.find(column).ok_or("GNU Go named no column.")? as u16;
        Ok(Point((self.size - row.parse::<u16>()?) * self.size + column))
    }

    fn ask(&mut self, command: &str) -> Fallible<String> {
        writeln!(self.child.stdin.as_mut().ok_or("GNU Go has no input.")?, "{command}")?;
        let mut answer = String::new();
        while !answer.ends_with("\n\n") && self.answers.read_line(&mut answer)? > 0 {}
        let result = answer.strip_prefix('=').map(|result| result.trim().to_owned());
        result.ok_or_else(|| format!("GNU Go answered {command:?} with {answer:?}.").into())
    }
}

impl Drop for GnuGo {
    /// It leaves when its input closes, which waiting does first.
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}
