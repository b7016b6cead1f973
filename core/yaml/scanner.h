#pragma once

#include "core/yaml/text_view.h"

#include <string>
#include <vector>

namespace netloom::yaml {

struct Token
{
    enum class Kind : quint8 {
        Plain,
        Quoted,  ///< Its value is what stands between the quotes.
        Escaped, ///< Quoted, with escapes or line breaks.
        BlockScalar,
        Alias,
        Property, ///< An anchor or a tag.
        Open,
        Close,
        Dash,
        Colon,
        DocumentStart,
        DocumentEnd,
        End,
    };

    /// Ends each escaped scalar in the outline, or yaml-cpp would lose a line break before the closing quote.
    static constexpr char guard = 'x';

    Kind kind = Kind::End;
    int begin = 0;
    int end = 0;
    int line = 0;
};

/// A text made safe for yaml-cpp, and the places that its events do not give.
struct Scan
{
    std::vector<Token> tokens; ///< The last is Kind::End.
    /// The same structure on the same lines, with empty comments, and with a stand-in for each scalar that
    /// needs no decoding. So yaml-cpp never meets a placeholder, and has far fewer characters to go through.
    std::string outline;
};

/// Throws a Refusal for what yaml-cpp would misread, hang on or run out of memory with.
Scan scan(TextView text);

} // namespace netloom::yaml
