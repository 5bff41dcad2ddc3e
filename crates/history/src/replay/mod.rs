//! Takes a project through its commits, judging again only what each one may have changed.

mod reader;
mod sources;
mod verdicts;

use reader::Reader;
use testsniff_workspace::Configuration;
pub(crate) use verdicts::Update;
use verdicts::Verdicts;

use crate::git::{Commit, Oid, Repository};

/// How much a replay had to do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    pub blobs_read: usize,
    pub blobs_misencoded: usize,
    pub judgements: usize,
}

/// Calls `record` for each commit in turn, on the threads of the current rayon pool.
pub(crate) fn replay(
    repository: Repository,
    commits: &[Oid],
    configuration: &Configuration,
    mut record: impl FnMut(&Commit, Vec<Update>) -> anyhow::Result<()> + Send,
) -> anyhow::Result<Work> {
    let mut reader = Reader::new(repository, commits, configuration);
    let mut verdicts = Verdicts::new(configuration);
    let mut batch = reader.next_batch()?;
    while !batch.is_empty() {
        // Commits are judged in order, and most change few files. The other cores meanwhile parse those to come.
        let judge = || batch.into_iter().try_for_each(|step| record(&step.commit, verdicts.apply(step.edits)));
        let (judged, next) = rayon::join(judge, || reader.next_batch());
        judged?;
        batch = next?;
    }
    Ok(Work { judgements: verdicts.judgements, ..reader.work() })
}
