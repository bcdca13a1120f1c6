//! An allocator that asks Linux for 2 MiB pages behind large blocks.
//!
//! With 4 KiB pages, touching the memory for a million eggs takes longer than solving them.
//! Large blocks also go straight back to the system, so the peak is only what is in use.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

const SMALL_PAGE: usize = 4 << 10;
const HUGE_PAGE: usize = 2 << 20;

/// From here up, clearing one huge page costs less than faulting the small ones.
const LARGE: usize = 1 << 20;

pub struct HugePages;

/// The length of the mapping behind a block, or `None` if the system's allocator holds it.
fn mapping_length(size: usize, align: usize) -> Option<usize> {
    (size >= LARGE && align <= SMALL_PAGE).then(|| size.next_multiple_of(HUGE_PAGE))
}

fn map(length: usize) -> *mut u8 {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
    // SAFETY: a new anonymous mapping touches no memory in use. The advice may fail harmlessly.
    unsafe {
        let block = libc::mmap(ptr::null_mut(), length, access, kind, -1, 0);
        if block == libc::MAP_FAILED {
            return ptr::null_mut();
        }
        libc::madvise(block, length, libc::MADV_HUGEPAGE);
        block.cast()
    }
}

// SAFETY: a layout alone decides who holds its block, so each is resized and freed by its owner.
// Mappings are page-aligned, zeroed, and at least as long as the layout.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on unchanged.
        mapping_length(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on unchanged.
        let small = || unsafe { System.alloc_zeroed(layout) };
        mapping_length(layout.size(), layout.align()).map_or_else(small, map)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives the layout that the block was made with.
        unsafe {
            match mapping_length(layout.size(), layout.align()) {
                Some(length) => _ = libc::munmap(block.cast(), length),
                None => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller gives the block's layout, and a size that is valid at its alignment.
        unsafe {
            match (
                mapping_length(layout.size(), layout.align()),
                mapping_length(size, layout.align()),
            ) {
                (None, None) => System.realloc(block, layout, size),
                (Some(old), Some(new)) => {
                    let moved = libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE);
                    if moved == libc::MAP_FAILED { ptr::null_mut() } else { moved.cast() }
                }
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}
