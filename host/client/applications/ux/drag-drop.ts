type Action = "dragstart" | "dragend" | "dragenter" | "dragleave" | "dragover" | "drop";
type Selector = string | null;

export class DragDrop {
  dragSelector: Selector = null;
  dropSelector: Selector = null;
  permissions: Partial<Record<Action, (selector: Selector) => boolean>> = {};
  callbacks: Partial<Record<Action, (event: DragEvent) => unknown>> = {};

  constructor(config: Partial<DragDrop> = {}) {
    Object.assign(this, config);
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are properties, so binding again replaces them and never doubles them. */
  bind(root: HTMLElement): this {
    const canDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    for (const source of this.dragSelector ? root.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragend = canDrag ? (event) => void this.callback(event, "dragend") : null;
      source.ondragstart = canDrag ? (event) => this._handleDragStart(event) : null;
    }
    const { dropSelector } = this;
    const canDrop = this.can("drop", dropSelector);
    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const action of ["dragenter", "dragleave", "dragover", "drop"] as const) {
        const handle = (event: DragEvent) => {
          if (action === "dragover" || action === "drop") event.preventDefault();
          this.callback(event, action);
        };
        zone[`on${action}`] = canDrop ? handle : null;
      }
    }
    return this;
  }

  _handleDragStart(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  callback(event: DragEvent, action: Action): unknown {
    return this.callbacks[action]?.(event);
  }

  can(action: Action, selector: Selector): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }
}
