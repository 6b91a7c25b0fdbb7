floodline_sources(ui CaseModels.cpp CasesPanel.cpp CommonFields.cpp DamagePanel.cpp DraftsDialog.cpp
    LiquidModels.cpp LiveShip.cpp LoadingPanels.cpp MeshFiles.cpp OpeningEdits.cpp OpeningFields.cpp OpeningsModel.cpp
    OpeningsPanel.cpp OutlineModels.cpp PanelParts.cpp ParticularsPanel.cpp CompartmentModels.cpp CompartmentsPanel.cpp ShipPanel.cpp
    StructureModels.cpp StructurePanels.cpp ValueEdit.cpp WeightModels.cpp WindagePanel.cpp Panels.h)
