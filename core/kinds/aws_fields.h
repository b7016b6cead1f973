#pragma once

#include "core/kinds/aws_catalog.h"
#include "core/kinds/keys.h"

/// Rows that several of the AWS tables share.
namespace netloom::kinds {

/// withDesignNameFields() for a kind that AWS gives an id, and that may exist already.
QList<Field> withAwsIdFields(const QList<Field> &own);

/// The same for a kind that is a Kubernetes object of its own.
QList<Field> withAwsObjectFields(const QList<Field> &own);

/// The protocol, ports and description of a rule.
QList<Field> awsTrafficFields();

Field awsZoneField(const QString &help);

} // namespace netloom::kinds
