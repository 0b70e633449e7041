//! Compiles the app's style sheets for the oldest browsers that it supports, which cannot read nested rules.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    compile_styles()?;
    Ok(())
}

#[cfg(feature = "app")]
fn compile_styles() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    use lightningcss::{
        stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
        targets::Browsers,
    };

    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let browsers =
        Browsers { chrome: version(111, 0), firefox: version(115, 0), safari: version(16, 4), ..Browsers::default() };
    println!("cargo::rerun-if-changed=styles");
    for entry in fs::read_dir("styles")? {
        let entry = entry?;
        let source = fs::read_to_string(entry.path())?;
        let sheet = StyleSheet::parse(&source, ParserOptions::default())
            .map_err(|error| format!("{}: {error}", entry.path().display()))?;
        let compiled =
            sheet.to_css(PrinterOptions { minify: true, targets: browsers.into(), ..PrinterOptions::default() })?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(entry.file_name()), compiled.code)?;
    }
    Ok(())
}
