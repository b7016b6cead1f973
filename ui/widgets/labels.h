#pragma once

#include <QFont>
#include <QString>

class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace netloom::ui {

enum class LabelRole { Body, Muted, Heading, Section };

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &text = {}, LabelRole role = LabelRole::Body);

/// A plain label that wraps, and never widens what holds it.
QLabel *paragraph(const QString &text = {}, LabelRole role = LabelRole::Body);

/// `font` a little smaller, for what stands beside or under the main text.
QFont smallPrint(QFont font);

/// A muted paragraph in smaller type, for what stands under an input.
QLabel *footnote(const QString &text = {});

/// Sets the text, and hides the label if there is none.
void showOrHide(QLabel &label, const QString &text);

/// Read-only text that can be selected, such as a command.
QPlainTextEdit *monospaceBox();

/// A flat button that shows only one of the theme's action icons.
QToolButton *iconButton(const QString &iconName, const QString &description);

/// A flat button with one of the theme's action icons and a text.
QToolButton *flatButton(const QString &iconName, const QString &text);

/// `text` as a tool tip that wraps, and shows any markup in it literally.
QString plainToolTip(const QString &text);

/// `text` for a button or a menu, where an ampersand would mark a mnemonic.
QString withoutMnemonics(QString text);

} // namespace netloom::ui
