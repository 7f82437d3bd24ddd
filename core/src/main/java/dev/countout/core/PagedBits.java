package dev.countout.core;

/**
 * A bit set for the ints from 0 to a limit. The bits are stored in 4 KiB pages, and each page is
 * allocated when its first value is added.
 */
final class PagedBits {
  private static final int PAGE_SHIFT = 15;
  private static final int WORD_SHIFT = 6;
  private static final int PAGE_WORDS = 1 << (PAGE_SHIFT - WORD_SHIFT);

  private final long[][] pages;

  PagedBits(int limit) {
    pages = new long[(limit >> PAGE_SHIFT) + 1][];
  }

  /** Adds a value, and returns true if it was not already in the set. */
  boolean add(int value) {
    long[] page = pages[value >> PAGE_SHIFT];
    if (page == null) {
      page = new long[PAGE_WORDS];
      pages[value >> PAGE_SHIFT] = page;
    }
    int word = (value >> WORD_SHIFT) & (PAGE_WORDS - 1);
    long before = page[word];
    page[word] = before | 1L << value;
    return page[word] != before;
  }
}
