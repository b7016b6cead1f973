#pragma once

#include "core/rules/finding.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;
class QUndoStack;

namespace netloom::ui {

struct Suggestion
{
    QString label;
    QString text; ///< What picking it enters.
    /// If set, picking it does this, and enters nothing.
    std::function<void()> command = {};
};

/// Each text once, labelled as itself.
QList<Suggestion> asSuggestions(QStringList texts);

/// A line of free text that may offer suggestions. As it takes any text, a `${VARIABLE}` fits everywhere.
class TextInput : public QLineEdit
{
    Q_OBJECT

public:
    enum class Offer {
        OnRequest, ///< While typing, and from the arrow or the Down key.
        OnClick,   ///< Also from a click anywhere, like a combo box.
    };

    explicit TextInput(QWidget *parent = nullptr);

    /// `source` is asked each time that the list opens.
    void setSuggestions(std::function<QList<Suggestion>()> source, Offer offer);
    /// For an input whose every keystroke edits a document: undo and redo then act on that document.
    void setUndoStack(QUndoStack *stack) { m_undoStack = stack; }
    /// The same for one run of typing, and different for the next.
    const QString &mergeKey() const { return m_mergeKey; }

    /// Leaves the cursor alone if the text is already there.
    void showText(const QString &text);
    void setSeverity(std::optional<rules::Severity> severity);
    void setWrong(bool isWrong);

signals:
    /// By typing or by picking a suggestion.
    void edited(const QString &text);
    void picked();

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void suggest(const QString &filter);
    void pick(const Suggestion &suggestion);
    void startRun();
    bool isSuggesting() const;

    std::function<QList<Suggestion>()> m_source;
    Offer m_offer = Offer::OnRequest;
    QCompleter *m_completer = nullptr;
    QStandardItemModel *m_suggestions = nullptr;
    QList<Suggestion> m_offered;
    QUndoStack *m_undoStack = nullptr;
    QString m_mergeKey;
};

} // namespace netloom::ui
