//! A byte buffer that starts on the stack, and moves to the heap when it needs more capacity.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use crate::ascii::{Aligned, as_aligned_str, copy_bytes};

/// The length, in bytes, from which saving memory justifies an extra pass over the input.
pub(crate) const LARGE_INPUT_LEN: usize = 64 * 1024;

pub(crate) struct Buffer<const STACK_CAPACITY: usize = 512> {
    stack: Aligned<STACK_CAPACITY>,
    /// Empty until the required capacity exceeds `STACK_CAPACITY`.
    heap: Vec<u8>,
}

impl<const STACK_CAPACITY: usize> Buffer<STACK_CAPACITY> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self {
            stack: Aligned([0; STACK_CAPACITY]),
            heap: Vec::new(),
        }
    }

    /// Reserves at least `additional` bytes after the first `used_len`, which are preserved, and
    /// returns the entire buffer.
    #[inline]
    pub(crate) fn reserve_bytes(&mut self, used_len: usize, additional: usize) -> &mut [u8] {
        if used_len + additional > self.as_mut_bytes().len() {
            self.grow_heap(used_len, additional);
        }
        self.as_mut_bytes()
    }

    /// Returns the stack array, if it is in use and has more than `additional` bytes after the
    /// first `used_len`.
    #[inline(always)]
    pub(crate) fn as_stack_array(
        &mut self,
        used_len: usize,
        additional: usize,
    ) -> Option<&mut [u8; STACK_CAPACITY]> {
        (self.heap.is_empty() && used_len < STACK_CAPACITY.saturating_sub(additional))
            .then_some(&mut self.stack.0)
    }

    /// Returns the entire buffer. Inlining this method would add 100 bytes to a binary.
    #[inline(never)]
    pub(crate) fn as_mut_bytes(&mut self) -> &mut [u8] {
        if self.heap.is_empty() {
            &mut self.stack.0
        } else {
            &mut self.heap
        }
    }

    /// Returns the first `len` bytes, which must be ASCII, as a `String`. Reuses the heap buffer
    /// without copying, unless `len` is below [`LARGE_INPUT_LEN`] and much of the capacity would be
    /// unused. Otherwise copies the bytes, into the allocation of `spare` if it is large enough.
    #[inline]
    pub(crate) fn take_string(&mut self, len: usize, mut spare: String) -> String {
        if len < LARGE_INPUT_LEN && (self.heap.is_empty() || self.heap.len() > len + len / 8) {
            if spare.capacity() < len {
                spare = String::with_capacity(len);
            }
            spare.clear();
            return spare + as_aligned_str(self.as_mut_bytes(), len);
        }
        self.heap.truncate(len);
        String::from_utf8(mem::take(&mut self.heap)).unwrap_or_else(|_| unreachable!())
    }

    #[cold]
    fn grow_heap(&mut self, used_len: usize, additional: usize) {
        // A small buffer doubles. A large buffer grows by an eighth, which is still amortized
        // linear time.
        let extra_len = used_len.min(LARGE_INPUT_LEN / 4) + used_len / 8 + additional / 64;
        let len = (used_len + additional + extra_len).next_multiple_of(16);
        let is_on_stack = self.heap.is_empty();
        self.heap.reserve_exact(len - self.heap.len());
        self.heap.resize(len, 0);
        if is_on_stack {
            copy_bytes(&self.stack.0, &mut self.heap, 0);
        }
    }
}

/// Copies the first `len` bytes of `buffer`, which must be entirely ASCII, to a `String` with
/// capacity `len`.
#[inline(always)]
pub(crate) fn copy_to_string(buffer: &[u8], len: usize) -> String {
    // Allocating first lets the CPU complete its stores to `buffer` before they are loaded again.
    String::with_capacity(len) + as_aligned_str(buffer, len)
}
