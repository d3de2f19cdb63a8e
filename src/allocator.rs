//! The system's allocator, with large blocks on huge pages.
//!
//! The command touches most of its memory once. With small pages, the faults take a sixth of its time on a large
//! module, and threads wait for one another in them. Many kernels give huge pages only on request.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

/// A smaller block would seldom hold a whole huge page.
const LARGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

// SAFETY: each method leaves the work, with the same arguments, to `System`.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !block.is_null() {
        // SAFETY: the advice changes neither what the pages hold nor who may touch them, and a refusal does no harm.
        unsafe {
            // It covers whole pages, so that a mapping stays in one piece and can still grow without a copy.
            let before = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(
                block.wrapping_sub(before).cast(),
                before + size,
                libc::MADV_HUGEPAGE,
            );
        }
    }
    block
}
