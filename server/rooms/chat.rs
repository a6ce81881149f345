//! A room's chat. Like the table, it decides first and changes only when that has been stored.

use tengen_room::{CHAT_LINES, Channel, ChatLine, ChatText, Code, Refusal, Speaker};

use crate::limits;
use crate::store::{ChatChange, StoredChat};

pub(super) struct Chat {
    stored: StoredChat,
    /// Its line may have been erased since, and a number that pages know is never used again.
    last_number: u32,
}

impl Chat {
    pub fn new(stored: StoredChat) -> Chat {
        Chat { last_number: stored.lines.last().map_or(0, |last| last.number), stored }
    }

    pub fn replace(&mut self, stored: StoredChat) {
        self.stored = stored;
    }

    pub fn lines(&self, wanted: impl Fn(Channel) -> bool) -> Vec<ChatLine> {
        self.stored.lines.iter().filter(|line| wanted(line.speaker.channel())).cloned().collect()
    }

    /// The new line, and the changes that add it and drop the oldest of a full channel.
    pub fn say(
        &self,
        speaker: Speaker,
        text: ChatText,
        at: i64,
    ) -> Result<(ChatLine, Vec<ChatChange>), Refusal> {
        if self.stored.silenced.iter().any(|voice| is_voice(&speaker, voice)) {
            return Err(Refusal::new(Code::Silenced, "The room's creator has silenced you."));
        }
        let latest_first = self.stored.lines.iter().rev();
        let same_channel = latest_first.filter(|line| line.speaker.channel() == speaker.channel());
        let mut changes: Vec<_> = (same_channel.skip(CHAT_LINES - 1))
            .map(|line| ChatChange::Erase(line.number))
            .collect();
        let number = self.last_number + 1;
        let line = ChatLine { number, speaker, text, at };
        changes.push(ChatChange::Add(line.clone()));
        Ok((line, changes))
    }

    /// The changes that silence a spectator and erase what they said.
    pub fn silence(&self, voice: &str) -> Result<Vec<ChatChange>, Refusal> {
        let theirs = self.stored.lines.iter().filter(|line| is_voice(&line.speaker, voice));
        let mut changes: Vec<_> = theirs.map(|line| ChatChange::Erase(line.number)).collect();
        if changes.is_empty() {
            return Err(Refusal::new(Code::NotFound, "No line in this chat has that voice."));
        }
        if self.stored.silenced.len() >= limits::SILENCED_VOICES {
            let message = format!("A room can silence {} voices.", limits::SILENCED_VOICES);
            return Err(Refusal::new(Code::RoomUsedUp, message));
        }
        changes.push(ChatChange::Silence(voice.to_owned()));
        Ok(changes)
    }

    pub fn apply(&mut self, change: ChatChange) {
        match change {
            ChatChange::Add(line) => {
                self.last_number = line.number;
                self.stored.lines.push(line);
            }
            ChatChange::Erase(number) => self.stored.lines.retain(|line| line.number != number),
            ChatChange::Silence(voice) => self.stored.silenced.push(voice),
        }
    }
}

fn is_voice(speaker: &Speaker, wanted: &str) -> bool {
    matches!(speaker, Speaker::Spectators { voice, .. } if voice == wanted)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_silences_a_thousand_voices() {
        let mut chat = Chat::new(StoredChat { lines: Vec::new(), silenced: Vec::new() });
        let mut silence = |voice: String| {
            let speaker = Speaker::Spectators { voice: voice.clone(), name: None };
            let (_, said) = chat.say(speaker, ChatText::from_stored("spam".into()), 0).unwrap();
            said.into_iter().for_each(|change| chat.apply(change));
            let changes = chat.silence(&voice).map_err(|refusal| refusal.code)?;
            changes.into_iter().for_each(|change| chat.apply(change));
            Ok(())
        };
        assert_eq!((0..1000).try_for_each(|voice| silence(voice.to_string())), Ok(()));
        assert_eq!(silence("another".into()), Err(Code::RoomUsedUp));
    }
}
