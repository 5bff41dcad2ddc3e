//! Follows symbolic links within a commit, as the file system would in a checkout.

use bstr::ByteSlice;

use super::{Mode, Oid, Repository};

const MOST_LINKS: usize = 40;

impl Repository {
    /// The file that `name` in `folder` is or leads to; `None` if it leads to nothing, a folder or out of the tree.
    pub(super) fn follow(&self, root: Oid, folder: &[u8], name: &[u8]) -> anyhow::Result<Option<Oid>> {
        let backwards = |path: &[u8]| path.rsplit_str("/").map(<[u8]>::to_vec).collect::<Vec<_>>();
        let mut parts = [backwards(name), backwards(folder)].concat();
        let mut folders = vec![root];
        let mut links = 0;
        while let (Some(part), Some(&folder)) = (parts.pop(), folders.last()) {
            match &part[..] {
                b"" | b"." => {}
                b".." => _ = folders.pop(),
                name => match self.tree(folder)?.get_name_bytes(name).map(|entry| (Mode::of(&entry), entry.id())) {
                    Some((Mode::Folder, id)) => folders.push(id),
                    Some((Mode::File, id)) if parts.is_empty() => return Ok(Some(id)),
                    Some((Mode::Link, id)) if links < MOST_LINKS => {
                        let Some(target) = self.blob(id, <[u8]>::to_vec)?.filter(|target| !target.starts_with(b"/"))
                        else {
                            break;
                        };
                        parts.extend(backwards(&target));
                        links += 1;
                    }
                    _ => break,
                },
            }
        }
        Ok(None)
    }
}
