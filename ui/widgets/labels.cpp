#include "ui/widgets/labels.h"

#include "ui/style/theme.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace netloom::ui {

QLabel *plainLabel(const QString &text, LabelRole role)
{
    static const QMap<LabelRole, QString> roleNames{
        {LabelRole::Muted, "muted"}, {LabelRole::Heading, "heading"}, {LabelRole::Section, "section"}};
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", roleNames.value(role));
    return label;
}

QLabel *paragraph(const QString &text, LabelRole role)
{
    QLabel *label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QFont smallPrint(QFont font)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.9);
    return font;
}

QLabel *footnote(const QString &text)
{
    QLabel *label = paragraph(text, LabelRole::Muted);
    label->setFont(smallPrint(label->font()));
    return label;
}

void showOrHide(QLabel &label, const QString &text)
{
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

QPlainTextEdit *monospaceBox()
{
    auto *box = new QPlainTextEdit;
    box->setReadOnly(true);
    box->setFont(monospaceFont());
    return box;
}

QToolButton *iconButton(const QString &iconName, const QString &description)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(actionIcon(iconName));
    button->setIconSize({14, 14});
    button->setAccessibleName(description);
    button->setToolTip(plainToolTip(description));
    return button;
}

QToolButton *flatButton(const QString &iconName, const QString &text)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(actionIcon(iconName));
    button->setIconSize({14, 14});
    button->setText(withoutMnemonics(text));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace netloom::ui
