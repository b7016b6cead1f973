#include "ui/widgets/yaml_view.h"

#include "ui/style/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

#include <algorithm>

namespace netloom::ui {
namespace {

class YamlHighlighter : public QSyntaxHighlighter
{
public:
    explicit YamlHighlighter(QPlainTextEdit &view)
        : QSyntaxHighlighter(view.document())
        , m_view(view)
    {}

protected:
    void highlightBlock(const QString &line) override
    {
        static const QRegularExpression key(R"((?:^[\s-]*+|[{,]\s*+)([\w./-]++):(?=\s|$))");
        static const QRegularExpression placeholder(R"((\$\{[^}]*+\}))");
        static const QRegularExpression comment(R"((?:"[^"]*+"|'[^']*+')(*SKIP)(*FAIL)|((?:^|\s)#.*|^---$))");
        const Colors &colors = Colors::of(m_view.palette());
        colorMatches(line, key, colors.accent);
        colorMatches(line, placeholder, colors.success);
        colorMatches(line, comment, colors.mutedText);
    }

private:
    void colorMatches(const QString &line, const QRegularExpression &pattern, const QColor &color)
    {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(line))
            setFormat(int(match.capturedStart(1)), int(match.capturedLength(1)), color);
    }

    const QPlainTextEdit &m_view;
};

} // namespace

YamlView::YamlView(QWidget *parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    setFont(monospaceFont());
    setAccessibleName(tr("YAML"));
    document()->setDocumentMargin(8);
    new YamlHighlighter(*this);
}

void YamlView::setYaml(const QString &text)
{
    // A QTextDocument counts "\r\n" as one character.
    const QString fresh = QString(text).replace("\r\n", "\n");
    const QString old = std::exchange(m_text, fresh);
    const qsizetype head = std::ranges::mismatch(old, fresh).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, fresh.rbegin(), fresh.rend() - head).first
        - old.rbegin();

    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(fresh.sliced(head, fresh.size() - head - tail));
    if (old.isEmpty())
        moveCursor(QTextCursor::Start);
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

} // namespace netloom::ui
