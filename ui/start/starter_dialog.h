#pragma once

#include "core/operations/starter_sizing.h"
#include "core/operations/starters.h"

#include <QDialog>
#include <QMap>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace netloom::ui {

class Notice;
class StarterPreview;
class TextInput;

/// Asks a starter's four questions, and shows the subnets that the answers come to.
class StarterDialog final : public QDialog
{
    Q_OBJECT

public:
    explicit StarterDialog(const operations::Starter &starter, QWidget *parent = nullptr);

    /// The design file, for Document::fromText(). The dialog cannot be accepted without one.
    const QByteArray &text() const { return m_text; }

private:
    using Subject = operations::StarterFault::Subject;

    struct Question
    {
        TextInput *input = nullptr;
        QLabel *help = nullptr;
        Notice *fault = nullptr;
    };

    TextInput *ask(QVBoxLayout &form, Subject subject, const QString &label, const QString &help);
    QLayout *createForm(Kind::Cloud cloud);
    QString answerTo(Subject subject) const;
    void showOutcome();

    QString m_starter;
    QByteArray m_text;
    QMap<Subject, Question> m_questions;
    StarterPreview *m_preview;
    QPushButton *m_create = nullptr;
};

} // namespace netloom::ui
