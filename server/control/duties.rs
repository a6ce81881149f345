//! What is done for each request, in whichever program has the databases open.

use anyhow::{Context, ensure};
use tengen_record::formats::{Format, ReadOptions};
use tokio::io::{AsyncRead, AsyncWrite, WriteHalf};

use super::frames::{ArrivingFile, receive, send_json};
use super::{Reply, Request, Selection};
use crate::archive::{Archive, ExportReport, Filter, ImportReport, ImportTerms, Scope, off_thread};

struct Replies<S>(WriteHalf<S>);

/// Answers the one request of a connection.
pub async fn attend(archive: Archive, stream: impl AsyncRead + AsyncWrite + Send + 'static) {
    let (mut input, output) = tokio::io::split(stream);
    let mut replies = Replies(output);
    let duty = async {
        let request = serde_json::from_slice(&receive(&mut input).await?)
            .context("the running server is of another version, and does not know this command")?;
        archive.settle().await;
        match request {
            Request::Import { name, rules, is_file } => {
                let options = ReadOptions { name: Some(name), rules };
                import(&archive, ArrivingFile::new(input), options, is_file, &mut replies).await
            }
            Request::Export { selection, format } => {
                export(&archive, selection, format, &mut replies).await
            }
            Request::Remove { ids } => replies.tell_removed(archive.remove(&ids).await?).await,
            Request::RemoveFound { filter, all, confirmed } => {
                let scope = if all { Scope::Everything } else { Scope::Public };
                remove_found(&archive, &scope, *filter, confirmed, &mut replies).await
            }
        }
    };
    let last =
        duty.await.map_or_else(|error| Reply::Failed(format!("{error:#}")), |()| Reply::Done);
    let _ = replies.send(last).await;
}

async fn import(
    archive: &Archive,
    file: ArrivingFile,
    options: ReadOptions,
    is_file: bool,
    replies: &mut Replies<impl AsyncWrite>,
) -> anyhow::Result<()> {
    let name = options.name.clone().unwrap_or_default();
    let terms = ImportTerms { device: None, group: None, is_file, dry_run: false, allowance: None };
    let mut import = archive.import(file, options, terms)?;
    while let Some(faults) = import.step().await {
        for fault in faults {
            replies.send(Reply::Fault(fault.to_string())).await?;
        }
    }
    let ImportReport { added, known, replaced, notes, breaching, breaches, stopped, .. } =
        import.report;
    for counted in notes {
        let remark = format!("{name}: {}: note: {}", games(counted.games), counted.note);
        replies.send(Reply::Remark(remark)).await?;
    }
    for (game, breach) in &breaches {
        replies.send(Reply::Remark(format!("{name}: game {game}: note: {breach}"))).await?;
    }
    if breaching as usize > breaches.len() {
        let remark = format!("{name}: note: In all, {} break a rule.", games(breaching));
        replies.send(Reply::Remark(remark)).await?;
    }
    let replaced = if replaced > 0 { format!(", {replaced} replaced") } else { String::new() };
    let tally = format!("{name}: {} added, {known} already there{replaced}\n", games(added));
    replies.send(Reply::Output(tally)).await?;
    stopped.map_or(Ok(()), |refusal| Err(refusal).context("the rest of the file was not stored"))
}

async fn export(
    archive: &Archive,
    selection: Selection,
    format: Format,
    replies: &mut Replies<impl AsyncWrite>,
) -> anyhow::Result<()> {
    let (scope, filter) = match selection {
        Selection::One(id) => {
            let record = archive.record_for_host(&id).await?;
            let (text, report) = off_thread(move || ExportReport::of_one(&record, format)).await?;
            replies.send(Reply::Output(text.unwrap_or_default())).await?;
            return replies.sum_up(&report, format).await;
        }
        Selection::Public(filter) => (Scope::Public, filter),
        Selection::Everything(filter) => (Scope::Everything, filter),
    };
    let mut export = archive.export(&scope, *filter, format).await?;
    let total = export.count().await?;
    if total == 0 {
        replies.send(Reply::Remark("note: No game matches.".into())).await?;
    }
    while let Some(text) = export.step().await? {
        replies.send(Reply::Output(text)).await?;
        replies.send(Reply::Progress { done: export.report.games().into(), total }).await?;
    }
    replies.sum_up(&export.report, format).await
}

async fn remove_found(
    archive: &Archive,
    scope: &Scope,
    filter: Filter,
    confirmed: bool,
    replies: &mut Replies<impl AsyncWrite>,
) -> anyhow::Result<()> {
    let mut removal = archive.removal(scope, filter).await?;
    let (total, mut done) = (removal.count().await?, 0);
    ensure!(confirmed, "this would remove {}. Add --yes to do that.", games(total));
    while let Some(removed) = removal.step().await? {
        done += removed;
        replies.send(Reply::Progress { done, total }).await?;
    }
    replies.tell_removed(done).await
}

impl<S: AsyncWrite> Replies<S> {
    async fn send(&mut self, reply: Reply) -> anyhow::Result<()> {
        Ok(send_json(&mut self.0, &reply).await?)
    }

    async fn tell_removed(&mut self, count: u64) -> anyhow::Result<()> {
        self.send(Reply::Output(format!("{} removed\n", games(count)))).await
    }

    async fn sum_up(&mut self, report: &ExportReport, format: Format) -> anyhow::Result<()> {
        let name = format.name();
        for &(loss, count) in &report.losses {
            let remark =
                format!("{}: note: Left out, as {name} cannot hold it: {loss}.", games(count));
            self.send(Reply::Remark(remark)).await?;
        }
        for &(why, count) in &report.left_out {
            self.send(Reply::Fault(format!("{}: not written as {name}: {why}", games(count))))
                .await?;
        }
        if report.written > 1 && !format.holds_many() {
            let remark = format!("note: Other programs read one game from a {name} file.");
            self.send(Reply::Remark(remark)).await?;
        }
        Ok(())
    }
}

fn games(count: impl Into<u64>) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { "game" } else { "games" })
}
