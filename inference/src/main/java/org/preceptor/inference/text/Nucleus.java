package org.preceptor.inference.text;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Nucleus sampling (Holtzman et al., 2020): draws a token, given their log-probabilities. */
record Nucleus(double temperature, double topP, Random random) implements ToIntFunction<double[]> {
  @Override
  public int applyAsInt(double[] chances) {
    double highest = chances[TokenByToken.likeliest(chances)];
    double[] weights =
        Arrays.stream(chances).map(each -> Math.exp((each - highest) / temperature)).toArray();
    double wanted = topP * Arrays.stream(weights).sum();
    double[] rising = Arrays.stream(weights).sorted().toArray();
    int least = rising.length - 1;
    for (double held = rising[least]; held < wanted && least > 0; held += rising[least]) {
      least--;
    }
    double threshold = rising[least];
    int[] nucleus =
        IntStream.range(0, weights.length).filter(token -> weights[token] >= threshold).toArray();
    double draw =
        random.nextDouble() * Arrays.stream(nucleus).mapToDouble(token -> weights[token]).sum();
    for (int token : nucleus) {
      draw -= weights[token];
      if (draw < 0) {
        return token;
      }
    }
    return TokenByToken.likeliest(chances);
  }
}
