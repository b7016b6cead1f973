#include "ui/dialogs/prompts.h"

#include "core/base/tr.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QPushButton>

namespace netloom::ui::prompts {
namespace {

QMessageBox *createBox(QWidget *parent, const QIcon &icon, const QString &headline, const QString &detail)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Netloom");
    box->setIconPixmap(icon.pixmap(QSize(36, 36), parent->devicePixelRatio()));
    // In Qt 6.4 the informative text ignores the text format, so both go in one text, escaped.
    box->setTextFormat(Qt::RichText);
    box->setText(QString("<p><b>%1</b></p><p>%2</p>")
                     .arg(headline.toHtmlEscaped(), detail.toHtmlEscaped().replace('\n', "<br>")));
    return box;
}

} // namespace

QWidget *frontOf(QWidget *window)
{
    QWidget *front = window;
    for (QDialog *dialog : window->findChildren<QDialog *>()) {
        if (dialog->isModal() && dialog->isVisible())
            front = dialog;
    }
    return front;
}

void ask(QWidget *parent, const QString &question, const QString &detail, const QList<Answer> &answers)
{
    QMessageBox *box = createBox(parent, severityIcon(rules::Severity::Warning), question, detail);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    for (const Answer &answer : answers) {
        QPushButton *button = box->addButton(answer.label, answer.role);
        QObject::connect(button, &QPushButton::clicked, parent, answer.act, Qt::QueuedConnection);
        if (answer.role == QMessageBox::AcceptRole)
            box->setDefaultButton(button);
    }
    box->open();
}

void inform(QWidget *parent, const QString &headline, const QString &detail)
{
    createBox(parent, severityIcon(rules::Severity::Note), headline, detail)->open();
}

void showError(QWidget *parent, const QString &headline, const Error &error)
{
    createBox(parent, severityIcon(rules::Severity::Error), headline, error.toString())->open();
}

void showAbout(QWidget *parent)
{
    const QStringList lines{Tr::tr("A designer for the networks under Kubernetes clusters."),
                            {},
                            Tr::tr("Licensed under the Apache License 2.0."),
                            Tr::tr("Runs on Qt %1 and yaml-cpp.").arg(QString::fromLatin1(qVersion()))};
    QMessageBox *box =
        createBox(parent, actionIcon("app"), Tr::tr("Netloom %1").arg(QCoreApplication::applicationVersion()),
                  lines.join('\n'));
    box->setWindowTitle(Tr::tr("About Netloom"));
    box->open();
}

} // namespace netloom::ui::prompts
