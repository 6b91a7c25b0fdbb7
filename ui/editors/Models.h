// The project's lists as tables. The caller owns each model.
#pragma once

namespace floodline {

class EditableModel;
struct Workspace;

/// Whose list a table shows: the ship's own, the current condition's or the current case's.
enum class ListOwner { Ship, Condition, Case };

EditableModel* makeAppendagesModel(Workspace& workspace);
EditableModel* makeFramesModel(Workspace& workspace);
EditableModel* makeBulkheadsModel(Workspace& workspace);

EditableModel* makeCompartmentsModel(Workspace& workspace);
/// Of the first selected compartment.
EditableModel* makePiecesModel(Workspace& workspace);

EditableModel* makeConditionsModel(Workspace& workspace);
/// The ship's own weights are her lightship.
EditableModel* makeWeightsModel(Workspace& workspace, ListOwner owner);
/// Of the current condition.
EditableModel* makeBulkModel(Workspace& workspace);
EditableModel* makeExposedDecksModel(Workspace& workspace);
/// Name, density and colour.
EditableModel* makeLiquidsModel(Workspace& workspace);
EditableModel* makeFillsModel(Workspace& workspace, ListOwner owner);

/// The columns before those of the compartments: id and name.
inline constexpr int kCaseTitleColumns = 2;
EditableModel* makeCaseMatrixModel(Workspace& workspace);
/// These are of the current case.
EditableModel* makeCompartmentStatesModel(Workspace& workspace);
EditableModel* makeSeaWaterModel(Workspace& workspace);
EditableModel* makeShiftsModel(Workspace& workspace);
EditableModel* makeBreachesModel(Workspace& workspace);

/// With each opening's height above water and angle of immersion in the row that is shown.
EditableModel* makeOpeningsModel(Workspace& workspace);
enum class SideLine { DeckEdge, MarginLine };
EditableModel* makeSideLineModel(Workspace& workspace, SideLine line);
/// Of the ship or of the current condition.
EditableModel* makeWindageModel(Workspace& workspace, ListOwner owner);

}  // namespace floodline
