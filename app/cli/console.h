#pragma once

#include <QFile>

namespace netloom::cli {

/// The standard streams, as bytes: UTF-8 with "\n" on every system, so that the same input gives the same
/// output.
class Console
{
public:
    Console();

    QIODevice &input() { return m_input; }

    /// Results go to standard output.
    void print(const QByteArray &bytes);
    void print(const QString &text) { print(text.toUtf8()); }
    /// Whether all results were written. A full disk or a closed pipe must not pass for success.
    bool isOutputWhole() const { return m_isOutputWhole; }

    /// Progress, notes and errors go to standard error, a line at a time.
    void tell(const QString &message);

    /// Whether standard error is a terminal, where a line can be written over.
    static bool hasLiveLine();
    /// Replaces the live line, which whatever is written next replaces in turn.
    void showLiveLine(const QString &text);

    /// Asks on standard error, and gives the line that was typed.
    QString ask(const QString &prompt);
    /// Anything but a yes, including the end of the input, is a no.
    bool confirm(const QString &question);

private:
    QFile m_input;
    QFile m_output;
    QFile m_errors;
    bool m_showsLiveLine = false;
    bool m_isOutputWhole = true;
};

} // namespace netloom::cli
