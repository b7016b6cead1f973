#include "ui/dialogs/export_form.h"

#include "ui/dialogs/picture_settings.h"
#include "ui/document/editor.h"
#include "ui/panels/cluster_picker.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

#include <algorithm>

namespace netloom::ui {
namespace {

QString helpForMode(Kind::Cloud cloud, formats::NetworkMode mode)
{
    const bool creates = mode == formats::NetworkMode::Create;
    if (cloud == Kind::Cloud::Aws) {
        return creates
                   ? ExportForm::tr("CAPA creates the cluster's VPC, unless the design says that it exists.")
                   : ExportForm::tr(
                         "The cluster's VPC and subnets become prerequisites, named by their ids.");
    }
    return creates ? ExportForm::tr("The export creates the network. Do not also apply it from here.")
                   : ExportForm::tr("The export only refers to the network, as it must after an apply.");
}

} // namespace

ExportForm::ExportForm(const Editor &editor, Network network, ResourceId cluster,
                       std::optional<formats::NetworkMode> mode)
    : m_network(std::move(network))
    , m_homePath(editor.document().homePath())
    , m_cluster(new ClusterPicker(this))
    , m_target(new QComboBox)
    , m_targetHelp(footnote())
    , m_manifestSettings(new QWidget)
    , m_version(new QComboBox)
    , m_mode(new QComboBox)
    , m_modeHelp(footnote())
    , m_variables(monospaceBox())
    , m_resolve(new QCheckBox(tr("Fill in variables that have values")))
    , m_picture(new PictureSettings(editor.document(), editor.design(), editor.overrides()))
    , m_fitter([this](const QList<Status> &fits) { showFits(fits); })
{
    fillChoices(mode);
    m_cluster->choose(cluster);
    chooseSuitableTarget();
    layOut();
    setFocusProxy(m_target);

    connect(m_cluster, &QComboBox::currentIndexChanged, this, &ExportForm::chooseSuitableTarget);
    for (const QComboBox *box : QList<QComboBox *>{m_target, m_cluster, m_version, m_mode})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::followChoices);
    for (const QComboBox *box : QList<QComboBox *>{m_cluster, m_mode})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportForm::startFitting);
    connect(m_resolve, &QCheckBox::toggled, this, &ExportForm::changed);
    connect(m_picture, &PictureSettings::changed, this, &ExportForm::changed);
    followChoices();
    startFitting();
}

const formats::ExportTarget &ExportForm::target() const
{
    return *formats::exportTarget(m_target->currentData().toString());
}

operations::ExportRequest ExportForm::request(const QString &fileName) const
{
    // Errors hold back the dialog's buttons and not its preview.
    return {.target = target().key,
            .cluster = m_cluster->label(),
            .network = formats::NetworkMode(m_mode->currentData().toInt()),
            .capiVersion = formats::CapiVersion(m_version->currentData().toInt()),
            .resolveVariables = m_resolve->isChecked(),
            .force = true,
            .homePath = m_homePath,
            .fileName = fileName};
}

void ExportForm::showVariables(const QList<Placeholder> &variables)
{
    QStringList lines;
    for (const Placeholder &variable : variables)
        lines << (variable.defaultValue.isEmpty() ? variable.name
                                                  : variable.name + '=' + variable.defaultValue);
    m_variables->setPlainText(lines.join('\n'));
}

void ExportForm::fillChoices(std::optional<formats::NetworkMode> mode)
{
    for (const formats::ExportTarget &target : formats::exportTargets())
        m_target->addItem(tr("%1 (%2)").arg(target.label, target.key), target.key);
    m_cluster->showClustersOf(m_network);
    m_version->addItem("v1beta2", int(formats::CapiVersion::V1Beta2));
    m_version->addItem("v1beta1", int(formats::CapiVersion::V1Beta1));
    m_mode->addItem(tr("Create it"), int(formats::NetworkMode::Create));
    m_mode->addItem(tr("It exists already"), int(formats::NetworkMode::Existing));
    m_mode->setCurrentIndex(m_mode->findData(int(mode.value_or(operations::defaultNetworkMode(m_homePath)))));
}

void ExportForm::layOut()
{
    QVBoxLayout *manifests = columnLayout(4, m_manifestSettings);
    addLabelled(*manifests, tr("Cluster API version"), m_version);
    addLabelled(*manifests, tr("Network"), m_mode, m_modeHelp);
    addLabelled(*manifests, tr("Variables that it takes"), m_variables);
    m_variables->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_variables->setPlaceholderText(tr("None"));
    manifests->addSpacing(4);
    manifests->addWidget(m_resolve);

    setFixedWidth(std::max({300, m_resolve->sizeHint().width(), m_target->sizeHint().width() + 24}));
    QVBoxLayout *layout = columnLayout(4, this);
    if (m_cluster->count() > 0)
        addLabelled(*layout, tr("Cluster"), m_cluster);
    else
        m_cluster->hide();
    addLabelled(*layout, tr("Target"), m_target, m_targetHelp);
    layout->addSpacing(8);
    layout->addWidget(m_manifestSettings, 1);
    layout->addWidget(m_picture);
    layout->addStretch();
}

void ExportForm::chooseSuitableTarget()
{
    const QString key = operations::suitableTarget(m_network, m_cluster->cluster());
    m_target->setCurrentIndex(std::max(0, m_target->findData(key)));
}

void ExportForm::followChoices()
{
    m_targetHelp->setText(target().help);
    m_version->setEnabled(target().isTemplate);
    m_modeHelp->setText(helpForMode(target().cloud, *request({}).network));
    m_cluster->setEnabled(target().isManifest);
    m_manifestSettings->setVisible(target().isManifest);
    m_picture->setVisible(target().isPicture);
    emit changed();
}

void ExportForm::startFitting()
{
    const qsizetype count =
        std::ranges::count_if(formats::exportTargets(), &formats::ExportTarget::isManifest);
    QList<operations::ExportRequest> requests(count, request({}));
    for (int index = 0; index < count; ++index)
        requests[index].target = m_target->itemData(index).toString();

    m_fitter.start([network = m_network, requests] {
        QList<Status> fits;
        for (const operations::ExportRequest &wanted : requests)
            fits << operations::checkFit(network, wanted);
        return fits;
    });
}

void ExportForm::showFits(const QList<Status> &fits)
{
    for (int index = 0; index < fits.size(); ++index) {
        const Status &fit = fits[index];
        m_target->setItemIcon(index, fit ? actionIcon("done") : severityIcon(rules::Severity::Warning));
        m_target->setItemData(index, fit ? QString() : plainToolTip(fit.error().message), Qt::ToolTipRole);
    }
}

} // namespace netloom::ui
