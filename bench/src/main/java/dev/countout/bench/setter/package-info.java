/** What a problem setter needs: a test set, and a strict validator. */
package dev.countout.bench.setter;
