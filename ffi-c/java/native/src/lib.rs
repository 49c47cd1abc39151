//! The native library inside the jar: the C ABI, the generated shim that calls it, and a record
//! of the native memory that Java holds.

extern crate parlour_ffi;

use std::alloc::System;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cap::Cap;

/// Java's collector cannot see native memory, so we count it, and `Handle.java` acts on the count.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

type Free = unsafe extern "C" fn(*mut c_void);

/// The address of each object that Java holds, with the function that frees it.
static HELD: Mutex<BTreeMap<usize, Free>> = Mutex::new(BTreeMap::new());

fn held() -> MutexGuard<'static, BTreeMap<usize, Free>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

unsafe extern "C" {
    fn parlour_jni_bind(vm: *mut c_void) -> i32;
    fn parlour_jni_unbind(vm: *mut c_void);
}

/// The JVM calls this as it loads the library.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut c_void, _reserved: *mut c_void) -> i32 {
    // SAFETY: the JVM passes a pointer to itself.
    unsafe { parlour_jni_bind(vm) }
}

/// The JVM calls this once it has collected our class loader, and with it every handle.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnUnload(vm: *mut c_void, _reserved: *mut c_void) {
    for (address, free) in std::mem::take(&mut *held()) {
        // SAFETY: no Java object is left that could use the address.
        unsafe { free(address as *mut c_void) };
    }
    // SAFETY: the JVM passes a pointer to itself.
    unsafe { parlour_jni_unbind(vm) }
}

/// Records that Java now owns the object.
#[unsafe(no_mangle)]
extern "C" fn parlour_jni_hold(object: *mut c_void, free: Free) {
    held().insert(object as usize, free);
}

/// Frees an object that Java can no longer reach.
#[unsafe(no_mangle)]
unsafe extern "C" fn parlour_jni_release(object: *mut c_void) {
    let free = held().remove(&(object as usize));
    if let Some(free) = free {
        // SAFETY: the function came with the object, and the entry is gone, so it runs only once.
        unsafe { free(object) };
    }
}

#[unsafe(no_mangle)]
extern "C" fn parlour_jni_bytes_in_use() -> usize {
    ALLOCATOR.allocated()
}
