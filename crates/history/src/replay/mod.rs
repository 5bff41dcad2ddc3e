//! Takes a project through its commits, judging again only what each one may have changed.

mod origins;
mod reader;
mod rewind;
mod sources;
mod verdicts;

use std::sync::Arc;

use origins::Tracer;
pub(crate) use origins::{Event, FindOrigins};
use reader::Reader;
pub(crate) use verdicts::Update;
use verdicts::Verdicts;

use crate::Settings;
use crate::git::{Commit, Oid, Repository};

/// How much a replay had to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    pub blobs_read: usize,
    pub blobs_misencoded: usize,
    pub judgements: usize,
}

/// Calls `record` for each commit in turn, on the threads of the current rayon pool.
///
/// The last commit's updates are of all files, and have the details of their tests.
pub(crate) fn replay(
    repository: Repository,
    commits: &[Oid],
    Settings { configuration, selection, .. }: &Settings,
    mut record: impl FnMut(&Arc<Commit>, &[Update], &mut FindOrigins) -> anyhow::Result<()> + Send,
) -> anyhow::Result<Work> {
    let mut tracer = Tracer::new(repository.reopen()?);
    let mut reader = Reader::new(repository, commits, configuration);
    let mut verdicts = Verdicts::new(configuration);
    let mut previous = None;
    let mut take = |step: reader::Step| {
        let commit = Arc::new(step.commit);
        let updates = verdicts.apply(step.edits, commits.last() == Some(&commit.id));
        // Across commits that were not analysed, it is unknown which of them did what.
        let follows_parent =
            previous.replace(commit.id).map_or(commit.is_root, |id| commit.parents.first() == Some(&id));
        record(&commit, &updates, &mut |events| match follows_parent && !selection.has_gaps() {
            true => Ok(tracer.origins(&commit, events, &mut verdicts)?.into_iter().map(Some).collect()),
            false => Ok(vec![None; events.len()]),
        })
    };
    let mut batch = reader.next_batch()?;
    while !batch.is_empty() {
        // Commits are judged in order, and most change few files. The other cores meanwhile parse those to come.
        let (judged, next) = rayon::join(|| batch.into_iter().try_for_each(&mut take), || reader.next_batch());
        judged?;
        batch = next?;
    }
    Ok(Work { judgements: verdicts.judgements, ..reader.work() })
}
