//! What is done for each request, in whichever program has the databases open.

mod removal;
mod transfer;

use std::pin::Pin;

use anyhow::Context;
use tengen_record::formats::ReadOptions;
use tokio::io::{AsyncRead, AsyncWrite};

use super::frames::{ArrivingFile, receive, send_json};
use super::{Reply, Request, Services};
use crate::archive::Scope;
use crate::unwanted::Unwanted;

struct Replies(Pin<Box<dyn AsyncWrite + Send>>);

/// Answers the one request of a connection.
pub async fn attend(services: Services, stream: impl AsyncRead + AsyncWrite + Send + 'static) {
    let (input, output) = tokio::io::split(stream);
    let mut replies = Replies(Box::pin(output));
    let outcome = answer(&services, input, &mut replies).await;
    let last = outcome.map_or_else(|error| Reply::Failed(format!("{error:#}")), |()| Reply::Done);
    let _ = replies.send(last).await;
}

async fn answer(
    services: &Services,
    mut input: impl AsyncRead + Unpin + Send + 'static,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let request = serde_json::from_slice(&receive(&mut input).await?)
        .context("the running server is of another version, and does not know this command")?;
    let archive = &services.archive;
    archive.settle().await;
    match request {
        Request::Import { name, rules, is_file } => {
            let options = ReadOptions { name: Some(name), rules };
            transfer::import(archive, ArrivingFile::new(input), options, is_file, replies).await
        }
        Request::Export { selection, format } => {
            transfer::export(archive, selection, format, replies).await
        }
        Request::Remove { ids } => removal::games(services, &ids, replies).await,
        Request::RemoveFound { filter, all, confirmed } => {
            let scope = if all { Scope::Everything } else { Scope::Public };
            removal::found_games(services, &scope, *filter, confirmed, replies).await
        }
        Request::RemoveRooms { ids, games } => removal::rooms(services, &ids, games, replies).await,
        Request::RemoveAbandoned { days, confirmed } => {
            removal::abandoned_rooms(services, days, confirmed, replies).await
        }
        Request::RemoveName { name, mentions, confirmed } => {
            removal::name(services, Unwanted::new(&name, mentions), confirmed, replies).await
        }
        Request::Compact => removal::compact(services, replies).await,
    }
}

impl Replies {
    /// Fails once the command has gone, which ends a long duty.
    async fn send(&mut self, reply: Reply) -> anyhow::Result<()> {
        Ok(send_json(&mut self.0, &reply).await?)
    }

    /// A line for standard output, from a duty that goes on whether or not it is heard.
    async fn print(&mut self, line: String) {
        let _ = self.send(Reply::Output(line + "\n")).await;
    }

    /// The same for standard error.
    async fn remark(&mut self, line: String) {
        let _ = self.send(Reply::Remark(line)).await;
    }
}
