import CameraIcon from '@mui/icons-material/PhotoCamera';
import { ButtonBase } from '@mui/material';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { fullName } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Thumbnail } from '../../ui/Picture.tsx';
import { AVATAR_SIZE } from './ProfileHeader.tsx';

const cameraBadge = {
  position: 'absolute',
  right: -2,
  bottom: -2,
  boxSizing: 'content-box',
  p: 0.75,
  borderRadius: '50%',
  bgcolor: 'primary.main',
  color: 'primary.contrastText',
  fontSize: 16,
};

export function PictureInput(): ReactElement {
  const translate = useTranslate();
  const admin = useAdmin();
  const toast = useToast();
  const picker = useRef<HTMLInputElement>(null);
  const { value, onChange } = useController<{ profilePicture: File | null }>({
    name: 'profilePicture',
  }).field;
  const preview = useMemo(() => value && URL.createObjectURL(value), [value]);
  useEffect(() => () => void (preview && URL.revokeObjectURL(preview)), [preview]);

  function choose(file: File | undefined): void {
    if (file?.type.startsWith('image/')) onChange(file);
    else if (file) toast.error(translate('pages.profile.notImage', { name: file.name }));
  }

  return (
    <>
      <ButtonBase
        aria-label={translate('pages.profile.picture')}
        onClick={() => picker.current?.click()}
        sx={{ borderRadius: '50%' }}
      >
        <Thumbnail src={preview ?? admin.profilePicture} personName={fullName(admin)} size={AVATAR_SIZE} />
        <CameraIcon sx={cameraBadge} />
      </ButtonBase>
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={(event) => choose(event.target.files?.[0])}
      />
    </>
  );
}
