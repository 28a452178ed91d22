//! Any file is read without a panic, and what is imported is exported with nothing lost.
#![no_main]

use quadrille_fuzz::resealed;
use quadrille_table::Backup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = str::from_utf8(bytes).map(resealed);
    if let Ok(backup) = Backup::read(text.as_ref().map_or(bytes, String::as_bytes)) {
        assert_eq!(Backup::read(backup.to_json().as_bytes()).as_ref(), Ok(&backup));
        assert!(backup.changes_to(&backup).is_empty());
        assert!(backup.changes_to(&Backup::default()).len() >= backup.parts.len());
    }
});
