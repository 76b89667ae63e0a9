//! The lessons that the user has finished.

use std::cell::RefCell;

use crate::learn::lessons::Lesson;
use crate::widgets::browser;

/// Holds their ids, parted by commas.
const STORAGE_KEY: &str = "spillway.progress.1";

// Kept here as well, so that progress lasts for the visit where storage is blocked.
thread_local!(static FINISHED: RefCell<String> = RefCell::new(browser::stored(STORAGE_KEY).unwrap_or_default()));

pub fn is_finished(lesson: &Lesson) -> bool {
    FINISHED.with_borrow(|finished| finished.split(',').any(|id| id == lesson.id))
}

pub fn mark_finished(lesson: &Lesson) {
    FINISHED.with_borrow_mut(|finished| {
        // Another tab may have finished lessons since this one read them.
        let stored = browser::stored(STORAGE_KEY).unwrap_or_else(|| finished.clone());
        let mut ids: Vec<_> = stored.split(',').filter(|id| !id.is_empty() && *id != lesson.id).collect();
        ids.push(lesson.id);
        *finished = ids.join(",");
        browser::store(STORAGE_KEY, finished);
    });
}
