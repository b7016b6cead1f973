#pragma once

#include "ui/document/editor.h"
#include "ui/widgets/text_input.h"

namespace netloom::ui {

/// One field of one resource in an open document: what a field's editor reads and writes.
class FieldBinding
{
public:
    /// `field` may also describe the resource's owner, under keys::owner.
    FieldBinding(Editor &editor, ResourceId id, Field field);

    Editor &editor() const { return *m_editor; }
    ResourceId id() const { return m_id; }
    const Field &field() const { return m_field; }

    /// As typed, and so unset if it is implied.
    Value value() const;
    /// What CAPZ implies, as text, or else the kind's default.
    Value defaultValue() const;
    bool isImplied() const;
    /// The value on one line, with references by name.
    QString text() const;
    /// The text of each item of a list.
    QStringList itemTexts() const;

    bool hasSuggestions() const;
    QList<Suggestion> suggestions() const;

    void set(const Value &value, const QString &mergeKey = {});
    void setText(const QString &text, const QString &mergeKey = {});
    /// Whether the change that the Editor is announcing comes from this binding.
    bool isWriting() const { return m_isWriting; }
    /// Whether the design lacks what was last written here, as the Editor held that back.
    bool wasHeldBack() const { return m_wasHeldBack; }

private:
    /// One run of typing.
    struct Run
    {
        QString key;
        Design before;
        Design after;
    };

    /// Null once an edit has taken the resource away.
    const Resource *resource() const { return m_editor->design().find(m_id); }
    void perform(const Edit &edit, const QString &mergeKey);

    Editor *m_editor;
    ResourceId m_id;
    Field m_field;
    Run m_run;
    bool m_isWriting = false;
    bool m_wasHeldBack = false;
};

} // namespace netloom::ui
