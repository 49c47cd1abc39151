//! Everything that makes a call from C safe: null, UTF-8 and enum checks, locks, panics, and the
//! per-thread error.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlour_core::{Error, ErrorKind, Reason, Saved};

use crate::common::ParlourStatus;
use crate::pointers::{In, Out, Text};

pub(crate) type Outcome<T> = Result<T, Failure>;

pub(crate) struct Failure {
    status: ParlourStatus,
    pub reason: CString,
    pub message: CString,
}

impl Failure {
    fn new(status: ParlourStatus, reason: &str, message: &str) -> Self {
        Self { status, reason: c_string(reason), message: c_string(message) }
    }

    fn null(name: &str) -> Self {
        Self::new(ParlourStatus::NullPointer, "null_pointer", &format!("{name} is null"))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidValue => ParlourStatus::InvalidValue,
            ErrorKind::IllegalMove => ParlourStatus::IllegalMove,
            ErrorKind::Unsupported => ParlourStatus::Unsupported,
        };
        Self::new(status, error.reason().as_str(), &error.to_string())
    }
}

thread_local! {
    static LAST_FAILURE: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

pub(crate) fn last_failure(part: fn(&Failure) -> &CString) -> *const c_char {
    let last = LAST_FAILURE.try_with(|last| last.borrow().as_ref().map(|it| part(it).as_ptr()));
    last.ok().flatten().unwrap_or(c"".as_ptr())
}

/// Runs the body of a function that has no output.
pub(crate) fn run(body: impl FnOnce() -> Outcome<()>) -> ParlourStatus {
    let panicked = |_| Err(Failure::new(ParlourStatus::Panic, "panic", "a bug in parlour"));
    let Err(failure) = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked) else {
        return ParlourStatus::Ok;
    };
    let status = failure.status;
    // A thread that is ending has nowhere to keep the message.
    let _ = LAST_FAILURE.try_with(|last| last.replace(Some(failure)));
    status
}

/// Runs the body of a function with an output. `out` is checked first, so that a null one
/// changes nothing.
pub(crate) fn answer<C, T: Output<C>>(
    out: Out<C>,
    body: impl FnOnce() -> Outcome<T>,
) -> ParlourStatus {
    run(|| {
        if out.is_null() {
            return Err(Failure::null("out"));
        }
        out.write(body()?.into_c());
        Ok(())
    })
}

/// Runs the body of a function that changes a game, whose caller may not want the result.
pub(crate) fn act<C, T: Output<C>>(
    out_or_null: Out<C>,
    body: impl FnOnce() -> Outcome<T>,
) -> ParlourStatus {
    if out_or_null.is_null() { run(|| body().map(drop)) } else { answer(out_or_null, body) }
}

/// A result that can be handed to C as a `C`.
pub(crate) trait Output<C> {
    fn into_c(self) -> C;
}

impl<T> Output<T> for T {
    fn into_c(self) -> T {
        self
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

impl Output<*mut c_char> for &str {
    fn into_c(self) -> *mut c_char {
        c_string(self).into_raw()
    }
}

impl Output<*mut c_char> for String {
    fn into_c(self) -> *mut c_char {
        self.as_str().into_c()
    }
}

impl<T> Output<*mut T> for Box<T> {
    fn into_c(self) -> *mut T {
        Box::into_raw(self)
    }
}

impl<C, T: Output<*mut C>> Output<*mut C> for Option<T> {
    fn into_c(self) -> *mut C {
        self.map_or(ptr::null_mut(), Output::into_c)
    }
}

/// The core keeps its counts within `i32`.
macro_rules! count_outputs {
    ($($type:ty),*) => {$(
        impl Output<i32> for $type {
            fn into_c(self) -> i32 {
                self as i32
            }
        }

        impl Output<i32> for Option<$type> {
            fn into_c(self) -> i32 {
                self.map_or(-1, Output::into_c)
            }
        }
    )*};
}
count_outputs!(u8, u32, usize);

/// A list of names, as C gets it: one to a line.
pub(crate) fn lines(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join("\n")
}

pub(crate) fn leak<T>(items: Vec<T>) -> (*mut T, usize) {
    if items.is_empty() {
        return (ptr::null_mut(), 0);
    }
    let len = items.len();
    (Box::into_raw(items.into_boxed_slice()).cast(), len)
}

/// Frees a list, and leaves it empty.
///
/// # Safety
/// `data` and `len` are as [`leak`] gave them.
pub(crate) unsafe fn reclaim<T>(data: &mut *mut T, len: &mut usize) {
    if !data.is_null() {
        // SAFETY: `leak` made these from a box.
        drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(*data, *len)) });
    }
    (*data, *len) = (ptr::null_mut(), 0);
}

/// An opaque type that C holds by pointer.
pub(crate) trait Handle: Sized {
    type Inner;
    const NAME: &'static str;

    fn wrap(inner: Self::Inner) -> Box<Self>;
    fn inner(&self) -> &Self::Inner;
}

macro_rules! handle {
    ($type:ident($inner:ty), $name:literal) => {
        impl $crate::boundary::Handle for $type {
            type Inner = $inner;
            const NAME: &'static str = $name;

            fn wrap(inner: $inner) -> Box<Self> {
                Box::new(Self(inner))
            }

            fn inner(&self) -> &$inner {
                &self.0
            }
        }
    };
}
pub(crate) use handle;

pub(crate) fn given<T: Copy>(name: &str, pointer: In<T>) -> Outcome<T> {
    pointer.copied().ok_or_else(|| Failure::null(name))
}

pub(crate) fn get<H: Handle>(handle: Option<&H>) -> Outcome<&H::Inner> {
    handle.map(H::inner).ok_or_else(|| Failure::null(H::NAME))
}

pub(crate) fn lock<'a, T: 'a, H>(handle: Option<&'a H>) -> Outcome<MutexGuard<'a, T>>
where
    H: Handle<Inner = Mutex<T>>,
{
    Ok(get(handle)?.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(crate) fn text<'a>(name: &str, pointer: Text<'a>) -> Outcome<&'a str> {
    optional_text(name, pointer)?.ok_or_else(|| Failure::null(name))
}

pub(crate) fn optional_text<'a>(name: &str, pointer: Text<'a>) -> Outcome<Option<&'a str>> {
    pointer.get().map(|bytes| bytes.to_str()).transpose().map_err(|error| {
        let message = format!("{name} is not UTF-8 at byte {}", error.valid_up_to());
        Failure::new(ParlourStatus::InvalidUtf8, "invalid_utf8", &message)
    })
}

pub(crate) fn load<T: Saved>(json: Text) -> Outcome<T> {
    Ok(T::from_json(text("json", json)?)?)
}

/// # Safety
/// `data` is null, or points to `len` values that last for the call.
pub(crate) unsafe fn array<'a, T>(name: &str, data: *const T, len: usize) -> Outcome<&'a [T]> {
    match len {
        0 => Ok(&[]),
        _ if data.is_null() => Err(Failure::null(name)),
        // SAFETY: That is this function's own contract.
        _ => Ok(unsafe { std::slice::from_raw_parts(data, len) }),
    }
}

/// Converts a signed number to the unsigned one that the core takes.
pub(crate) fn whole<T: TryFrom<i64>>(name: &str, value: impl Into<i64>) -> Result<T, Error> {
    let value = value.into();
    T::try_from(value).map_err(|_| {
        let problem = if value < 0 { "may not be negative" } else { "is too large" };
        Error::invalid(Reason::OutOfRange, format!("{name} {problem}: {value}"))
    })
}

/// As [`whole`], with -1 for none.
pub(crate) fn optional<T: TryFrom<i64>>(name: &str, value: i32) -> Result<Option<T>, Error> {
    (value != -1).then(|| whole(name, value)).transpose()
}

pub(crate) fn seat_number(seat: i32) -> Result<usize, Error> {
    seat.try_into().map_err(|_| no_seat(seat))
}

pub(crate) fn no_seat(seat: i32) -> Error {
    Error::invalid(Reason::BadSeat, format!("there is no seat {seat}"))
}

pub(crate) fn optional_seat(seat: i32) -> Result<Option<usize>, Error> {
    (seat != -1).then(|| seat_number(seat)).transpose()
}

/// The room at the end of a rules struct. Being zero now, it can mean a later option's default.
pub(crate) fn check_reserved(reserved: &[impl Copy + Into<u64>]) -> Result<(), Error> {
    if reserved.iter().all(|&word| word.into() == 0) {
        return Ok(());
    }
    let message = "the rules' reserved field must be zero; start from the standard rules";
    Err(Error::invalid(Reason::BadRules, message))
}

pub(crate) fn element<T>(items: &[T], index: i32) -> Outcome<&T> {
    usize::try_from(index).ok().and_then(|index| items.get(index)).ok_or_else(|| {
        let message = format!("index {index} is outside a list of {}", items.len());
        Error::invalid(Reason::OutOfRange, message).into()
    })
}

pub(crate) fn bad_enum(name: &str, value: i32) -> Failure {
    Failure::new(ParlourStatus::InvalidEnum, "invalid_enum", &format!("{value} is not a {name}"))
}

/// Ties a C enum to the core's enum with the same variants.
///
/// C may pass any integer, so a parameter has the type `raw::<Enum>`: an `i32` to Rust, and the
/// enum to cbindgen, which reads only the last name of a path.
macro_rules! mirror {
    ($c:ident = $core:ident { $($variant:ident),* }) => {
        const _: () = assert!(
            [$($c::$variant),*].len() == <$core as strum::VariantArray>::VARIANTS.len(),
            "the C enum lacks a variant"
        );

        impl $crate::boundary::Output<$c> for $core {
            fn into_c(self) -> $c {
                $(if self == $core::$variant { return $c::$variant; })*
                unreachable!("every variant is listed")
            }
        }

        #[allow(dead_code)]
        impl $c {
            pub(crate) fn read(value: i32) -> $crate::boundary::Outcome<$core> {
                $(if value == $c::$variant as i32 { return Ok($core::$variant); })*
                Err($crate::boundary::bad_enum(stringify!($c), value))
            }
        }
    };
}
pub(crate) use mirror;

/// cbindgen:ignore
pub(crate) mod raw {
    pub type ParlourBlackjackAction = i32;
    pub type ParlourBlackjackOutcome = i32;
    pub type ParlourBot = i32;
    pub type ParlourDeckEstimate = i32;
    pub type ParlourRounding = i32;
    pub type ParlourDoubleOn = i32;
    pub type ParlourBlackjackPreset = i32;
    pub type ParlourSurrender = i32;
    pub type ParlourFiveSix = i32;
    pub type ParlourGameState = i32;
    pub type ParlourGoal = i32;
    pub type ParlourJokerRule = i32;
    pub type ParlourScenario = i32;
    pub type ParlourSettlersBot = i32;
    pub type ParlourSettlersPiece = i32;
}
