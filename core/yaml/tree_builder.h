#pragma once

#include "core/yaml/node_data.h"
#include "core/yaml/scanner.h"
#include "core/yaml/source.h"

#include <yaml-cpp/eventhandler.h>

namespace netloom::yaml {

/// Makes documents of yaml-cpp's events, following them through the scanner's tokens for their places.
/// Throws a Refusal for what it cannot accept.
class TreeBuilder : public YAML::EventHandler
{
public:
    /// Fills in `source`, whose text gave the `tokens`. They must outlive the builder.
    TreeBuilder(Source &source, const std::vector<Token> &tokens);

    /// Call after the last event.
    void finish();

    void OnDocumentStart(const YAML::Mark &mark) override;
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override;
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override;
    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override;
    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override;
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override;
    void OnMapEnd() override { close(); }

private:
    struct OpenCollection
    {
        Node::Data data;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool hasBrackets = false;
        bool awaitsValue = false;
        int indicatorLine = 0; ///< Of the last colon or dash.
        qsizetype mergePosition = -1;
    };

    const Token &lastToken() const { return m_tokens[m_next - 1]; }
    const Token &peekContent() const;
    bool skip(Token::Kind kind);
    const Token &take(Token::Kind first, Token::Kind last);
    Span takeEmpty(YAML::anchor_t anchor, bool hasTag);

    bool awaitsKey() const;
    void enterNode();
    void checkIndented(const Node &value, const OpenCollection &parent) const;
    void open(Node::Data data, const std::string &tag, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style);
    void close();
    void addKey(const QString &key, bool isMerge);
    void add(Node::Data data, YAML::anchor_t anchor);

    Source &m_source;
    TextView m_text;
    const std::vector<Token> &m_tokens;
    size_t m_next = 0;
    std::vector<OpenCollection> m_open;
    QHash<YAML::anchor_t, Node> m_anchors;
    qsizetype m_documentStart = -1;
};

} // namespace netloom::yaml
