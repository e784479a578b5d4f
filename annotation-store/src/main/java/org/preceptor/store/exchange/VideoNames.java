package org.preceptor.store.exchange;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.preceptor.store.domain.CaseLabel;

/** What a file's name says: whether it is meant as a video, and which case it is about. */
public final class VideoNames {
  private static final Pattern VIDEO =
      Pattern.compile(
          ".+\\.(mp4|m4v|mov|mkv|webm|avi|mpg|mpeg|vob|ts|mts|m2ts|wmv|asf|mxf|dcm)",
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

  /** The case that a cell names, by its id or by its video, which may come with its folders. */
  public static CaseLabel caseOf(String name) {
    return CaseLabel.from(isVideo(name) ? stem(inAddress(name)) : name);
  }

  /** The file's name in a path of any platform, or in a web address. */
  public static String inAddress(String address) {
    String path = pathIn(address);
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /** A path as it is, or the one in a web address. */
  static String pathIn(String address) {
    String path = address;
    if (address.matches("(?s)(\\w{2,}:|/data)/.*")) {
      try {
        // Label Studio gives a local file as "/data/local-files/?d=path".
        path =
            URLDecoder.decode(
                address.replaceFirst("\\?(?!d=).*", "").replace("?d=", "/").replace("+", "%2B"),
                StandardCharsets.UTF_8);
      } catch (IllegalArgumentException strayPercentSign) {
        path = address;
      }
    }
    return path;
  }
}
