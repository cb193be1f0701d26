#include "compiler/fractran/fractions.hpp"

#include <utility>

#include <boost/math/special_functions/prime.hpp>
#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/claim/grammar.hpp"

namespace vecgame::grammar::fractions {
namespace {

template <Text word>
using LatexCommand = Token<one<'\\'>, Literal<word>>;

template <typename Rule>
struct Braced : seq<Need<Symbol<'{'>, "'{'">, Rule, Need<Symbol<'}'>, "'}'">> {};

// factor = INT [("^" | "**") INT]
struct Base : Digits {};
struct Exponent : Digits {};
// 5\,115 may be one number or two.
struct Ungrouped
    : Need<not_at<one<'\\'>, one<','>, pegtl::digit>, "a comma, or thousands without a separator"> {
};
struct NeedExponent : Need<Token<seq<Exponent, Ungrouped>>, "an exponent"> {};
struct Factor : seq<Need<Token<seq<Base, Ungrouped>>, "a number">,
                    opt<sor<Symbol<'^'>, Symbol<'*', '*'>>,
                        pegtl::if_then_else<at<one<'{'>>, Braced<NeedExponent>, NeedExponent>>> {};

struct Times : sor<Token<pegtl::utf8::one<U'*', U'\u00B7', U'\u00D7'>>, LatexCommand<"cdot">,
                   LatexCommand<"times">> {};
struct Group : seq<Symbol<'('>, pegtl::list<Factor, Times>, Need<Symbol<')'>, "'*' or ')'">> {};
struct Factors : pegtl::list<sor<Group, Factor>, Times> {};

// All that follows the slash is the denominator, so `13 / 2*5` is 13/10.
struct Below : pegtl::success {};
struct Slash : Token<sor<pegtl::two<'/'>, pegtl::utf8::one<U'/', U'\u2044', U'\u2215'>>> {};
struct Frac : Token<one<'\\'>, opt<one<'d', 't', 'c'>>, Literal<"frac">> {};

// Two plain numbers in brackets of their own: (3, 2), [3, 2] or (3/2).
template <char open, typename Divider, char close>
struct Pair : seq<at<Symbol<open>, Token<Digits>, Divider, Token<Digits>, one<close>>, Symbol<open>,
                  Factor, Divider, Below, Factor, Symbol<close>> {};
struct RoundPair : Pair<'(', sor<Symbol<','>, Slash>, ')'> {};
struct Quotient : sor<seq<Frac, Braced<Factors>, Below, Braced<Factors>>, RoundPair,
                      Pair<'[', Symbol<','>, ']'>,
                      seq<at<sor<pegtl::digit, one<'('>>>, Factors, opt<Slash, Below, Factors>>> {};

// What LaTeX puts around and between formulas.
struct Markup
    : sor<one<'$'>,
          seq<one<'\\'>, sor<one<',', ';', ' ', '\\', '(', ')', '[', ']'>, Literal<"quad">,
                             Literal<"qquad">, Literal<"left">, Literal<"right">>>> {};
struct Gap : star<sor<Blank, pegtl::space, one<',', ';'>, Markup,
                      seq<one<'#'>, pegtl::until<pegtl::eolf>>>> {};
struct Quotients : seq<Gap, Need<Quotient, "a fraction">, Gap, star<Quotient, Gap>> {};
struct End : seq<opt<one<'.'>, Gap>, pegtl::eof> {};
template <typename Open, typename Close, Text what>
struct Enclosed : seq<Open, Quotients, Need<Close, what>, Gap, Need<End, "the end of the file">> {};

// A first '(' opens the list, unless it opens a product such as (2*3) or a pair.
struct OpenRound : seq<not_at<RoundPair>, one<'('>,
                       at<star<sor<Times, pegtl::not_one<')', '(', '/', ',', '\\', '\n'>>>,
                          pegtl::not_one<')'>>> {};
// Likewise [3, 2] is two whole numbers, but [3, 2], [5, 7] is two pairs.
struct OpenSquare : seq<not_at<Pair<'[', Symbol<','>, ']'>, Gap, one<'['>>, one<'['>> {};
struct WholeProgram : seq<Gap, sor<Enclosed<OpenSquare, one<']'>, "a fraction or ']'">,
                                   Enclosed<seq<opt<one<'\\'>>, one<'{'>>,
                                            seq<opt<one<'\\'>>, one<'}'>>, "a fraction or '}'">,
                                   Enclosed<OpenRound, one<')'>, "a fraction or ')'">,
                                   seq<Quotients, Need<End, "a fraction">>>> {};
struct WholeProduct : seq<star<Blank>, Factors, Need<pegtl::eof, "'*' or the end of the number">> {
};

// Returns nothing if the factor that trial division leaves is too large to be certainly prime.
std::optional<Exponents> factorise(BigInt rest) {
  Exponents exponents;
  for (unsigned i = 0; boost::math::prime(i) < max_trial_divisor; ++i) {
    const std::uint64_t prime = boost::math::prime(i);
    if (rest < prime * prime) break;
    for (; integer_modulus(rest, prime) == 0; rest /= prime) ++exponents[prime];
  }
  if (rest >= max_trial_divisor * max_trial_divisor) return std::nullopt;
  if (rest > 1) ++exponents[static_cast<std::uint64_t>(rest)];
  return exponents;
}

struct Builder : ExpressionBuilder {
  using ExpressionBuilder::ExpressionBuilder;

  std::vector<Fraction> fractions;
  Exponents product;  // of the factors so far
  Exponents base;
  std::int64_t exponent = 1;
  bool is_below = false;
};

void build(On<Base>, Builder& builder, std::string_view token) {
  if (token.size() > max_fractran_digits) {
    builder.fail(token, fmt::format("a number has at most {} digits", max_fractran_digits));
  }
  const BigInt number = read_digits(token);
  if (number == 0) builder.fail(token, "FRACTRAN's numbers must be positive");
  std::optional<Exponents> exponents = factorise(number);
  if (!exponents) {
    builder.fail(token,
                 "this number is too hard to factor; write it as a product of primes below 2^32");
  }
  builder.base = std::move(*exponents);
  builder.exponent = 1;
}

void build(On<Exponent>, Builder& builder, std::string_view token) {
  const BigInt exponent = read_digits(token);
  if (exponent > max_written_exponent) {
    builder.fail(token, "this exponent is beyond the limit of 10^9");
  }
  builder.exponent = static_cast<std::int64_t>(exponent);
}

void build(On<Factor>, Builder& builder, std::string_view) {
  for (const auto& [prime, count] : builder.base) {
    builder.product[prime] += (builder.is_below ? -count : count) * builder.exponent;
    if (builder.product[prime] == 0) builder.product.erase(prime);
  }
}

void build(On<Below>, Builder& builder, std::string_view) {
  builder.is_below = true;
}

void build(On<Quotient>, Builder& builder, std::string_view token) {
  builder.fractions.push_back(
      {ascii::trimmed(token), std::exchange(builder.product, {}), builder.offset_of(token)});
  builder.is_below = false;
}

template <typename Rule>
Builder read(const Source& source) {
  if (source.text().size() > max_fractran_bytes) {
    source.fail(0, fmt::format("FRACTRAN text is limited to {} bytes", max_fractran_bytes));
  }
  Builder builder(source.text());
  read_or_fail<Rule>(source, source.text(), builder);
  return builder;
}

}  // namespace
}  // namespace vecgame::grammar::fractions

namespace vecgame {

std::vector<Fraction> read_fractions(const Source& source) {
  return grammar::fractions::read<grammar::fractions::WholeProgram>(source).fractions;
}

Exponents read_product(const Source& source) {
  return grammar::fractions::read<grammar::fractions::WholeProduct>(source).product;
}

}  // namespace vecgame
