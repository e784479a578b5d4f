package org.preceptor.inference.metrics;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Exc;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** The one-word synonyms of Princeton's WordNet 3.0, as NLTK finds them. */
final class WordNet {
  /** The endings that inflections put in place of others. extJWNL's own rules are not NLTK's. */
  private static final Map<POS, String> ENDINGS =
      Map.of(
          POS.NOUN, "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
          POS.VERB, "s> ies>y es>e es> ed>e ed> ing>e ing>",
          POS.ADJECTIVE, "er> est> er>e est>e");

  private static final Dictionary DICTIONARY = open();

  private WordNet() {}

  /** The word itself, and all that share a meaning with any of its base forms. */
  static Set<String> synonyms(String word) {
    Set<String> found = new HashSet<>(Set.of(word));
    try {
      for (POS part : POS.values()) {
        for (String form : forms(word, part)) {
          Stream.ofNullable(DICTIONARY.getIndexWord(part, form))
              .flatMap(entry -> entry.getSenses().stream())
              .flatMap(sense -> sense.getWords().stream().map(Word::getLemma))
              .filter(lemma -> !lemma.contains(" "))
              .forEach(found::add);
        }
      }
    } catch (JWNLException e) {
      throw new IllegalStateException("The bundled WordNet could not be read", e);
    }
    return found;
  }

  private static List<String> forms(String word, POS part) throws JWNLException {
    Exc irregular = DICTIONARY.getException(part, word);
    Stream<String> bases =
        irregular != null
            ? irregular.getExceptions().stream()
            : Stream.of(ENDINGS.getOrDefault(part, ">").split(" "))
                .map(ending -> ending.split(">", 2))
                .filter(ending -> word.endsWith(ending[0]))
                .map(ending -> word.substring(0, word.length() - ending[0].length()) + ending[1]);
    return Stream.concat(Stream.of(word), bases).toList();
  }

  private static Dictionary open() {
    try {
      return Dictionary.getDefaultResourceInstance();
    } catch (JWNLException e) {
      throw new IllegalStateException("The bundled WordNet could not be read", e);
    }
  }
}
