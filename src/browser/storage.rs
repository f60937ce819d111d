//! The page's one store for each record, over `localStorage`.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, Event};

use crate::store::{Record, Snapshot, Storage, Store};

/// Fired at the window for this tab's own changes, as `storage` is for those of other tabs.
const CHANGED: &str = "nimsum-stored";

thread_local! {
    static OPEN: RefCell<Vec<Rc<dyn Any>>> = RefCell::default();
    static HAS_ASKED_TO_KEEP: Cell<bool> = Cell::default();
}

pub struct LocalStorage;

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        local_storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        local_storage().inspect(|storage| _ = storage.remove_item(key));
    }
}

struct Open<R> {
    store: RefCell<Store<R, LocalStorage>>,
    /// Tells other tabs of an erasure, which full storage can't.
    erasures: Option<BroadcastChannel>,
}

fn open<R: Record>() -> Rc<Open<R>> {
    OPEN.with_borrow_mut(|all| {
        all.iter().find_map(|open| open.clone().downcast().ok()).unwrap_or_else(|| {
            let opened = Rc::new(open_for_good());
            all.push(opened.clone());
            opened
        })
    })
}

fn open_for_good<R: Record>() -> Open<R> {
    let erasures = BroadcastChannel::new(R::KEY).ok();
    if let Some(channel) = &erasures {
        let on_erasure = |_: &Event| {
            open::<R>().store.borrow_mut().forget();
            set_tab_note(R::KEY, "");
            announce();
        };
        EventListener::new(channel, "message", on_erasure).forget();
    }
    // The last chance for what storage has refused, in case there is room by now.
    EventListener::new(&window(), "pagehide", |_| _ = update(|_: &mut R| ())).forget();
    Open { store: RefCell::new(Store::new(LocalStorage)), erasures }
}

fn announce() {
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}

pub fn get<R: Record>() -> Snapshot<R> {
    open().store.borrow_mut().get()
}

/// See [`Store::update`].
pub fn update<R: Record, T>(change: impl FnOnce(&mut R) -> T) -> Option<T> {
    let outcome = open().store.borrow_mut().update(change);
    announce();
    outcome
}

/// Erases the record from storage, and from every open tab.
pub fn erase<R: Record>() {
    let open = open::<R>();
    open.store.borrow_mut().erase();
    set_tab_note(R::KEY, "");
    open.erasures.as_ref().inspect(|channel| _ = channel.post_message(&R::KEY.into()));
    announce();
}

/// Text that this tab keeps until it closes. One under a record's key is erased with that record.
pub fn tab_note(key: &str) -> String {
    let storage = window().session_storage().ok().flatten();
    storage.and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
}

pub fn set_tab_note(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        // An old note must not outlive a new one that finds no room.
        let _ = storage.remove_item(key);
        if !text.is_empty() {
            let _ = storage.set_item(key, text);
        }
    }
}

/// Calls back whenever a record may have changed, until the listeners are dropped.
pub fn watch(on_change: impl Fn() + Clone + 'static) -> [EventListener; 3] {
    // A page that Back brings out of the browser's cache has heard nothing meanwhile.
    [CHANGED, "storage", "pageshow"].map(|event| {
        let on_change = on_change.clone();
        EventListener::new(&window(), event, move |_| on_change())
    })
}

/// Asks the browser, once, not to erase the site's storage when it runs short of room.
pub fn ask_to_keep() {
    if !HAS_ASKED_TO_KEEP.replace(true)
        && let Ok(answer) = window().navigator().storage().persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}
