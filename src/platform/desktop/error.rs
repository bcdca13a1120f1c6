//! Why no window could be opened.

const INSTEAD: &str =
    "Without a window, `eggfall solve FILE` prints a level's answer and `eggfall render` draws it.";

#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error(
        "cannot open a window: the library {library} is missing. \
         On Debian and Ubuntu, install {package}.\n{INSTEAD}"
    )]
    Library { library: String, package: &'static str },
    #[error("cannot open a window: there is no display.\n{INSTEAD}")]
    Display,
    #[error("cannot open a window: the display has no OpenGL driver.\n{INSTEAD}")]
    OpenGl,
}
