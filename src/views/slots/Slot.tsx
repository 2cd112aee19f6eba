import { use, type ReactNode } from 'react';
import { FeaturesContext, type SlotProps } from './feature.ts';

/** Draws what the features have for one place. */
export function Slot<Name extends keyof SlotProps>(props: { name: Name; with?: SlotProps[Name] }): ReactNode {
  return use(FeaturesContext)
    .flatMap(({ slots }) => slots?.[props.name] ?? [])
    .map((Part, index) => <Part key={index} {...(props.with as SlotProps[Name])} />);
}
