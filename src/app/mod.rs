pub(crate) fn launch(_: Option<std::path::PathBuf>) -> Result<(), &'static str> {
    Err("the window is not built yet")
}
