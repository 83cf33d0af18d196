//! Prints the public items in the rustdoc JSON files that it is given.

fn main() -> Result<(), public_api::Error> {
    for file in std::env::args_os().skip(1) {
        let builder = public_api::Builder::from_rustdoc_json(file).omit_blanket_impls(true);
        print!("{}", builder.build()?);
    }
    Ok(())
}
