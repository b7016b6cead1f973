#pragma once

#include "core/rules/finding.h"

#include <QIcon>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace netloom::ui {

class Editor;
class Notice;
class PlanView;
class VariableForm;

/// The face of the apply dialog. It shows one Screen at a time, and knows nothing of what comes next.
class ApplyView : public QWidget
{
    Q_OBJECT

public:
    struct Screen
    {
        enum class Body { Nothing, Variables, Plan };

        QString title;
        QIcon icon;
        QString text;
        QString details; ///< Long text that can be selected: errors, notes, Azure's own words.
        Body body = Body::Nothing;
        bool isBusy = false;
        QString proceed; ///< The label of the main button, if there is one.
        /// Whether Enter presses that button, which must not write to a subscription by accident.
        bool proceedsOnEnter = true;
        QString alternative;
        QString dismiss;
    };

    explicit ApplyView(Editor &editor, QWidget *parent = nullptr);

    void showScreen(const Screen &screen);
    /// Says where the apply goes, on every screen.
    void showDestination(rules::Severity severity, const QString &text);
    void showSteps(qsizetype ended, qsizetype count, const QString &latest);

    PlanView &planView() const { return *m_plan; }
    VariableForm &variableForm() const { return *m_variables; }

signals:
    void proceeded();
    void alternativeChosen();
    void dismissed();

private:
    Notice *m_destination;
    QBoxLayout *m_heading;
    QLabel *m_icon;
    QLabel *m_title;
    QLabel *m_text;
    QProgressBar *m_progress;
    VariableForm *m_variables;
    QScrollArea *m_variablesArea;
    PlanView *m_plan;
    QPlainTextEdit *m_details;
    QPushButton *m_proceed;
    QPushButton *m_alternative;
    QPushButton *m_dismiss;
};

} // namespace netloom::ui
