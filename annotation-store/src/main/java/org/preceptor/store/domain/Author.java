package org.preceptor.store.domain;

/** Who made a track, an assessment or an edit. */
public sealed interface Author {
  String name();

  /** The word that files and JSON use: {@code human}, {@code model} or {@code synthetic}. */
  String kind();

  /** Whether this is the same author, however the name was capitalised. */
  default boolean is(Author other) {
    return kind().equals(other.kind()) && Names.key(name()).equals(Names.key(other.name()));
  }

  /** A rater. */
  record Person(String name) implements Author {
    public Person {
      name = Names.checked(name, "A rater's name");
    }

    @Override
    public String kind() {
      return "human";
    }
  }

  /**
   * A trained model, by the name of its folder. Run online, without sight of later frames, it is
   * another author, so that neither of its timelines replaces the other.
   */
  record Model(String name) implements Author {
    private static final String ONLINE = " (online)";

    public Model {
      name = Names.checked(name, "A model's name");
    }

    /** The model of this folder, run online. */
    public static Model online(String folderName) {
      return new Model(folderName + ONLINE);
    }

    public boolean ranOnline() {
      return name.endsWith(ONLINE);
    }

    /** The model's own name, however it was run. */
    public String plainName() {
      return ranOnline() ? name.substring(0, name.length() - ONLINE.length()) : name;
    }

    @Override
    public String kind() {
      return "model";
    }
  }

  /** The generator of synthetic cases, which knows their truth because it drew them. */
  record Generator() implements Author {
    @Override
    public String name() {
      return "synthetic";
    }

    @Override
    public String kind() {
      return "synthetic";
    }
  }
}
