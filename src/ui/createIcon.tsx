import { SvgIcon, type SvgIconProps } from '@mui/material';
import { memo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import './createIcon.css';

/** What `@mui/icons-material` makes its icons with in a build. Only one that needs MUI's styling gets it. */
export default function createIcon(shape: ReactNode): ComponentType<SvgIconProps> {
  return memo(function Icon(props: SvgIconProps): ReactElement {
    const { fontSize, style, ...others } = props;
    const isPlain = (fontSize === undefined || fontSize === 'small') && Object.keys(others).length === 0;
    return isPlain ? (
      <svg className="Icon" data-size={fontSize} style={style} viewBox="0 0 24 24" aria-hidden>
        {shape}
      </svg>
    ) : (
      <SvgIcon {...props}>{shape}</SvgIcon>
    );
  });
}
