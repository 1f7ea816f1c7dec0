//! The offer of work that a crash left behind.

use std::cell::RefCell;
use std::rc::Rc;

use crate::puzzle::export::words::several;
use crate::studio::recovery::Orphan;
use crate::tui::app::App;
use crate::tui::dialog::{Notice, deed};

/// Offers back, one by one, the work of studios that did not end well.
pub fn offer_recovery(app: &mut App, mut orphans: Vec<Orphan>) {
    if orphans.is_empty() {
        return;
    }
    let orphan = orphans.remove(0);
    let minutes = orphan.kept.elapsed().unwrap_or_default().as_secs() as usize / 60;
    let age = match minutes {
        0 => "a moment".into(),
        1..120 => several(minutes, "minute"),
        120..2880 => several(minutes / 60, "hour"),
        _ => several(minutes / 1440, "day"),
    };
    let snapshot = orphan.snapshot.clone();
    let question = format!("Unsaved work on \"{}\" was left {age} ago.", snapshot.title);
    let held = Rc::new(RefCell::new(Some((orphan, orphans))));
    let to_restore = held.clone();
    let restore = deed(move |app| {
        app.studio.restore(&snapshot)?;
        app.welcome();
        // The old copy goes only once there is a new one.
        app.studio.snapshot().map_or(Ok(()), |kept| app.recovery.keep(&kept))?;
        to_restore.take().into_iter().for_each(|(orphan, _)| orphan.discard());
        Ok(())
    });
    let discard = deed(move |app| {
        if let Some((orphan, others)) = held.take() {
            orphan.discard();
            offer_recovery(app, others);
        }
        Ok(())
    });
    let notice = Notice::question("Recover", question, "later");
    app.show(notice.answer('r', "recover", restore).answer('d', "discard", discard));
}
