//! Any file is read without a panic, and what is imported is exported with nothing lost.
#![no_main]

use quadrille_distant::DistantGames;
use quadrille_distant::room::Rooms;
use quadrille_fuzz::resealed;
use quadrille_study::analysis::Analyses;
use quadrille_table::{Backup, Import, Part};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = Part::general();
    parts.extend(quadrille_study::puzzles::parts());
    parts.extend(quadrille_study::courses::parts());
    parts.extend([
        Part::of::<DistantGames>(DistantGames::NAME),
        Part::of::<Rooms>(Rooms::NAME),
        Part::of::<Analyses>(Analyses::NAME),
    ]);
    if let Ok(backup) = Backup::read(&resealed(&String::from_utf8_lossy(bytes)), &parts) {
        assert_eq!(Backup::read(&backup.to_json(), &parts).as_ref(), Ok(&backup));
        assert_eq!(Import::of(&backup, &backup, &parts), Import::default());
        assert_eq!(Import::of(&backup, &Backup::default(), &parts).settle(&[]), backup);
    }
});
