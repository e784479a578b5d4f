package org.preceptor.store.exchange;

import java.util.regex.Pattern;

/** What a file's name says: whether it is meant as a video, and which case it is about. */
public final class VideoNames {
  private static final Pattern VIDEO =
      Pattern.compile(
          ".+\\.(mp4|m4v|mov|mkv|webm|avi|mpg|mpeg|vob|ts|mts|m2ts|wmv|asf)",
          Pattern.CASE_INSENSITIVE);

  private VideoNames() {}

  public static boolean isVideo(String name) {
    return VIDEO.matcher(name).matches();
  }

  /** The name without its extension. */
  public static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }
}
