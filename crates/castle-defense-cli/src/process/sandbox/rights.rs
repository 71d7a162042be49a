use std::path::PathBuf;

/// All that a confined program may touch. A folder stands for everything in it, and a path that
/// does not exist is passed over.
pub struct Rights {
    /// To read and run: the system's files and the toolchain, which are the same for every learner.
    pub tools: Vec<PathBuf>,
    /// To read and run: what is this program's alone.
    pub own: Vec<PathBuf>,
    /// To do anything in, but make links and special files.
    pub folder: PathBuf,
    /// A folder whose files it may open again, as by `/dev/stdout`, and not add to.
    pub streams: Option<PathBuf>,
}
