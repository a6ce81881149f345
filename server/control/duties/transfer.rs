//! Imports and exports.

use anyhow::Context;
use tengen_record::formats::{Format, ReadOptions};

use super::Replies;
use crate::archive::{Archive, ExportReport, ImportReport, ImportTerms, Scope};
use crate::background::off_thread;
use crate::control::frames::ArrivingFile;
use crate::control::{Reply, Selection};
use crate::plural::counted;

pub async fn import(
    archive: &Archive,
    file: ArrivingFile,
    options: ReadOptions,
    is_file: bool,
    replies: &mut Replies,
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
    for noted in notes {
        let remark = format!("{name}: {}: note: {}", games(noted.games), noted.note);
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

pub async fn export(
    archive: &Archive,
    selection: Selection,
    format: Format,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let (scope, filter) = match selection {
        Selection::One(id) => {
            let record = archive.record_for_host(&id).await?;
            let (text, report) = off_thread(move || ExportReport::of_one(&record, format)).await?;
            replies.send(Reply::Output(text.unwrap_or_default())).await?;
            return sum_up(replies, &report, format).await;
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
    sum_up(replies, &export.report, format).await
}

async fn sum_up(
    replies: &mut Replies,
    report: &ExportReport,
    format: Format,
) -> anyhow::Result<()> {
    let name = format.name();
    for &(loss, count) in &report.losses {
        let remark = format!("{}: note: Left out, as {name} cannot hold it: {loss}.", games(count));
        replies.send(Reply::Remark(remark)).await?;
    }
    for &(why, count) in &report.left_out {
        replies
            .send(Reply::Fault(format!("{}: not written as {name}: {why}", games(count))))
            .await?;
    }
    if report.written > 1 && !format.holds_many() {
        let remark = format!("note: Other programs read one game from a {name} file.");
        replies.send(Reply::Remark(remark)).await?;
    }
    Ok(())
}

fn games(count: u32) -> String {
    counted(count, "game")
}
