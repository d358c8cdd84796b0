/** What needs a full JVM: threads, files and logging. Not API. */
package dev.dice.ai.jvm;
